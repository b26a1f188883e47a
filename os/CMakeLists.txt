find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)

cuelock_library(cuelock_os)
target_link_libraries(cuelock_os PUBLIC cuelock_sim Threads::Threads PRIVATE Boost::headers ICU::i18n ICU::uc)
