add_library(kill_switch MODULE kill_switch.cpp)
# It is loaded ahead of a sanitizer's runtime, so it cannot use one.
target_compile_options(kill_switch PRIVATE -fno-sanitize=all)
target_link_options(kill_switch PRIVATE -fno-sanitize=all)
