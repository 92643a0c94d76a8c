# What `cmake --install` puts where. `./dev package` makes the packages from that.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()
set(private lib/mote)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  set(with_libraries RUNTIME_DEPENDENCY_SET libraries)
endif()

# It lies apart from the libraries that Mote brings, so that those are on no game's run path.
set_target_properties(mote_core PROPERTIES INSTALL_RPATH ${origin}/mote)
install(TARGETS mote_core EXPORT MoteConfig ${with_libraries} LIBRARY DESTINATION lib FILE_SET HEADERS)
install(TARGETS mote_runtime mote_runtime_shared EXPORT MoteConfig LIBRARY DESTINATION lib ARCHIVE DESTINATION lib
  FILE_SET HEADERS)
install(EXPORT MoteConfig NAMESPACE Mote:: DESTINATION lib/cmake/Mote)
write_basic_package_version_file(MoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/MoteConfigVersion.cmake" DESTINATION lib/cmake/Mote)
install(FILES ../LICENSE ../README.md ../README.zh-CN.md DESTINATION share/doc/mote)

if(MOTE_EDITOR AND WIN32)
  set(here DESTINATION . COMPONENT editor)
  install(TARGETS mote mote-editor RUNTIME ${here})
  install(FILES ${MOTE_DLLS} ../README.md ../README.zh-CN.md ${here})
  install(FILES ../LICENSE ${here} RENAME LICENSE.txt)
  install(DIRECTORY ../adapters ../docs ../example ../include ${here} PATTERN *.sh EXCLUDE)
  install(FILES ../third_party/README.md DESTINATION third_party COMPONENT editor)
elseif(MOTE_EDITOR AND APPLE)
  install(TARGETS mote mote-editor BUNDLE DESTINATION .)
elseif(MOTE_EDITOR)
  set_target_properties(mote PROPERTIES INSTALL_RPATH ${origin}/../${private})
  install(TARGETS mote ${with_libraries})
  install(DIRECTORY ../docs DESTINATION share/doc/mote PATTERN *.sh EXCLUDE)
  # What the manual links to.
  install(DIRECTORY ../adapters ../example ../include DESTINATION share/doc/mote)
  install(FILES ../third_party/README.md DESTINATION share/doc/mote/third_party)
  install(FILES linux/mote.desktop DESTINATION share/applications)
  install(FILES linux/mote.xml DESTINATION share/mime/packages)
  install(FILES mote.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES linux/mote.1 DESTINATION share/man/man1)
endif()

# The graphics driver is loaded into the same process, and needs the system's own copies of what is left out.
if(with_libraries)
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND /lib OUTPUT_VARIABLE folders)
  install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${private} DIRECTORIES ${folders}
    PRE_EXCLUDE_REGEXES "^libE?GL" "^libX" "^libxcb" "^libstdc" "^libgcc_s" "^libgomp" "^ld-" "^lib(c|m|dl|rt|pthread)\\.so")
endif()
