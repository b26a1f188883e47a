// Emscripten's libc++ wraps std::array's iterators in a class. clang-tidy has us declare them as the pointers that they
// are in libstdc++, so this makes them pointers there too. std::array is all in its header.
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
