# What `cmake --install` puts where. `./dev package` makes the packages from that.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()
set(private lib/mote)

# It lies apart from the libraries that Mote brings, so that those are on no game's run path.
set_target_properties(mote_core PROPERTIES INSTALL_RPATH ${origin}/mote)
install(TARGETS mote_core EXPORT MoteConfig RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION lib FILE_SET HEADERS)
install(EXPORT MoteConfig NAMESPACE Mote:: DESTINATION lib/cmake/Mote)
write_basic_package_version_file(MoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/MoteConfigVersion.cmake" DESTINATION lib/cmake/Mote)
install(FILES ../LICENSE ../README.md DESTINATION share/doc/mote)

if(MOTE_EDITOR)
  set_target_properties(mote PROPERTIES INSTALL_RPATH ${origin}/../${private})
  install(TARGETS mote RUNTIME_DEPENDENCY_SET libraries)
  install(DIRECTORY ../docs DESTINATION share/doc/mote PATTERN *.sh EXCLUDE)
  # What the manual links to.
  install(DIRECTORY ../example ../include DESTINATION share/doc/mote)
  install(FILES ../third_party/README.md DESTINATION share/doc/mote/third_party)
  install(FILES mote.desktop DESTINATION share/applications)
  install(FILES mote.xml DESTINATION share/mime/packages)
  install(FILES mote.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES mote.1 DESTINATION share/man/man1)
endif()

# The graphics driver is loaded into the same process, and needs the system's own copies of what is left out.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND /lib OUTPUT_VARIABLE folders)
  install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${private} DIRECTORIES ${folders}
    PRE_EXCLUDE_REGEXES "^libE?GL" "^libX" "^libxcb" "^libstdc" "^libgcc_s" "^libgomp" "^ld-" "^lib(c|m|dl|rt|pthread)\\.so")
endif()
