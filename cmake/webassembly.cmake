# What a build with Emscripten needs before anything else: the libraries that we use, with none of the host's C library.

add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_LIST_DIR}/pointer_iterators.h>)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)

# libc++ 19 has std::stop_token only with this.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)

# Links a program as a module for web/ to import, with its types. The site's policy forbids making code from text.
function(cuelock_page_module name)
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sMALLOC=emmalloc
                                      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT --emit-tsd=${name}.d.ts -Wno-version-check ${ARGN})
endfunction()

# These are header-only. Their folder also has the host's C headers, so each is linked into a folder of its own.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library xxhash.h lemon toml++ nlohmann fmt fast_float kainjow)
  string(MAKE_C_IDENTIFIER "HOST_${library}" found)
  find_file(${found} ${library} PATHS /usr/local/include /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${found}} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(library XXHASH LEMON TOMLPLUSPLUS FAST_FLOAT)
  set(${library}_INCLUDE_DIR ${headers})
endforeach()
foreach(package nlohmann_json fmt)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
  add_library(${package}::${package} INTERFACE IMPORTED)
endforeach()
# Debian 12's fmt has constant expressions that newer compilers refuse. The native build checks every format.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)

# Of libsodium, only Ed25519 and BLAKE2b. It is the library that the server uses, so both accept the same signatures.
set(CUELOCK_SODIUM_SOURCE "" CACHE PATH "The source of libsodium 1.0.18")
set(sodium ${CUELOCK_SODIUM_SOURCE}/src/libsodium)
if(NOT EXISTS ${sodium}/include/sodium.h)
  message(FATAL_ERROR "CUELOCK_SODIUM_SOURCE must name the source of libsodium. scripts/web sets it.")
endif()
enable_language(C)
set(sources crypto_core/ed25519/ref10/ed25519_ref10.c crypto_sign/crypto_sign.c crypto_sign/ed25519/ref10/keypair.c
            crypto_sign/ed25519/ref10/open.c crypto_sign/ed25519/ref10/sign.c crypto_hash/sha512/cp/hash_sha512_cp.c
            crypto_generichash/crypto_generichash.c crypto_generichash/blake2b/ref/generichash_blake2b.c
            crypto_generichash/blake2b/ref/blake2b-ref.c crypto_generichash/blake2b/ref/blake2b-compress-ref.c
            sodium/utils.c sodium/core.c sodium/runtime.c randombytes/randombytes.c)
file(GLOB verify RELATIVE ${sodium} ${sodium}/crypto_verify/*.c ${sodium}/crypto_verify/*/*.c)
list(APPEND sources ${verify})
list(TRANSFORM sources PREPEND ${sodium}/)
add_library(sodium OBJECT ${sources})
configure_file(${CUELOCK_SODIUM_SOURCE}/builds/msvc/version.h ${headers}/sodium/version.h COPYONLY)
target_include_directories(sodium SYSTEM PUBLIC ${sodium}/include ${sodium}/include/sodium PRIVATE ${headers}/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
# sodium_init sets up every primitive. Those that are left out set up BLAKE2b again instead.
foreach(unused pwhash_argon2 onetimeauth_poly1305 scalarmult_curve25519 stream_chacha20 stream_salsa20)
  target_compile_definitions(sodium PRIVATE
                             _crypto_${unused}_pick_best_implementation=_crypto_generichash_blake2b_pick_best_implementation)
endforeach()
target_compile_options(sodium PRIVATE -w -O2)
