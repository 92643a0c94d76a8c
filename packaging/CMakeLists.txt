# What `cmake --install` puts where. `./dev package` makes the packages from that.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()
set(private lib/mote)

set_target_properties(mote_core PROPERTIES INSTALL_RPATH ${origin})
install(TARGETS mote_core EXPORT MoteConfig RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION ${private} FILE_SET HEADERS)
install(EXPORT MoteConfig NAMESPACE Mote:: DESTINATION lib/cmake/Mote)
write_basic_package_version_file(MoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/MoteConfigVersion.cmake" DESTINATION lib/cmake/Mote)
install(FILES ../LICENSE ../README.md DESTINATION share/doc/mote)

if(MOTE_EDITOR)
  set_target_properties(mote PROPERTIES INSTALL_RPATH ${origin}/../${private})
  install(TARGETS mote RUNTIME_DEPENDENCY_SET libraries)
  install(DIRECTORY ../docs DESTINATION share/doc/mote PATTERN *.sh EXCLUDE)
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
