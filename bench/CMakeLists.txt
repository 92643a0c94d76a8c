# It counts allocations by way of the GNU linker.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND MOTE_EDITOR AND NOT MOTE_SANITIZE AND NOT MOTE_SANITIZE_THREADS)
  add_executable(mote_frames EXCLUDE_FROM_ALL frames.cpp)
  mote_own_code(mote_frames)
  target_link_libraries(mote_frames PRIVATE mote_ui)
  target_link_options(mote_frames PRIVATE LINKER:--wrap=calloc)
endif()

add_executable(mote_game_bench EXCLUDE_FROM_ALL baseline.cpp game.cpp)
mote_own_code(mote_game_bench)
target_link_libraries(mote_game_bench PRIVATE mote_io Mote::runtime)
set_target_properties(mote_game_bench PROPERTIES UNITY_BUILD OFF)

if(MOTE_EDITOR)
  add_executable(mote_reduce_bench EXCLUDE_FROM_ALL reduce.cpp)
  mote_own_code(mote_reduce_bench)
  target_link_libraries(mote_reduce_bench PRIVATE mote_reduce)
endif()
