cmake_minimum_required(VERSION 3.25)
project(MoteExample LANGUAGES CXX)

set(MOTE_GIT_URL "" CACHE STRING "Fetch Mote from here, in place of finding an installed one")
if(MOTE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Mote GIT_REPOSITORY "${MOTE_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Mote)
else()
  find_package(Mote REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE Mote::core)
