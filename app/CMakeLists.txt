mote_room(mote_window window PUBLIC mote_ui)

add_executable(mote main.cpp)
mote_sources(mote cli)
target_link_libraries(mote PRIVATE mote_window CLI11::CLI11)
set_property(SOURCE cli/command_line.cpp PROPERTY COMPILE_DEFINITIONS "MOTE_VERSION=\"${PROJECT_VERSION}\"")

# The editor alone. Windows must know beforehand that a program wants no console, and macOS wants a bundle.
add_executable(mote-editor WIN32 MACOSX_BUNDLE editor_main.cpp)
mote_own_code(mote-editor)
target_link_libraries(mote-editor PRIVATE mote_window)

if(WIN32)
  mote_windows_resources(mote "Mote command line")
  mote_windows_resources(mote-editor "Mote")
  target_link_options(mote-editor PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
elseif(APPLE)
  set(icon "${PROJECT_SOURCE_DIR}/packaging/macos/mote.icns")
  target_sources(mote-editor PRIVATE "${icon}")
  set_property(SOURCE "${icon}" PROPERTY MACOSX_PACKAGE_LOCATION Resources)
  set_target_properties(mote-editor PROPERTIES MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in" OUTPUT_NAME Mote)
else()
  set_target_properties(mote-editor PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
