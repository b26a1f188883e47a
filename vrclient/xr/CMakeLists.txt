find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Quick)
find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
find_package(OpenXR REQUIRED)
find_package(Threads REQUIRED)
find_package(X11 REQUIRED)

cuelock_library(cuelock_xr)
target_link_libraries(cuelock_xr PUBLIC cuelock_sim Qt6::Gui Qt6::Quick
                                 PRIVATE OpenXR::openxr_loader OpenGL::GLX X11::X11 Threads::Threads)
# It only hands values to OpenXR and Qt.
target_compile_options(cuelock_xr PRIVATE -O1)
