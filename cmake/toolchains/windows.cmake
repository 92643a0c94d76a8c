# MinGW-w64 with the Universal C Runtime, which ./dev installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
cmake_path(SET tools NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../.deps-cross/windows/bin/x86_64-w64-mingw32")
set(CMAKE_C_COMPILER "${tools}-gcc")
set(CMAKE_CXX_COMPILER "${tools}-g++")
set(CMAKE_RC_COMPILER "${tools}-windres")
include("${CMAKE_CURRENT_LIST_DIR}/cross.cmake")
