cmake_minimum_required(VERSION 3.25)
# The program is C. The static library is C++ inside, so it is linked with that language's compiler.
project(MoteCExample LANGUAGES C CXX)

set(MOTE_GIT_URL "" CACHE STRING "Fetch Mote from here, in place of finding an installed one")
if(MOTE_GIT_URL)
  include(FetchContent)
  set(MOTE_CORE OFF)  # only the runtime, which needs only Highway's headers
  FetchContent_Declare(Mote GIT_REPOSITORY "${MOTE_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Mote)
else()
  find_package(Mote REQUIRED)
endif()

add_executable(example example.c)
target_link_libraries(example PRIVATE Mote::runtime)

add_executable(example_shared example.c)
target_link_libraries(example_shared PRIVATE Mote::runtime_shared)
