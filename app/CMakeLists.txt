add_executable(mote)
mote_sources(mote "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mote PRIVATE mote_ui mote_bake CLI11::CLI11)
set_property(SOURCE cli/command_line.cpp PROPERTY COMPILE_DEFINITIONS "MOTE_VERSION=\"${PROJECT_VERSION}\"")
