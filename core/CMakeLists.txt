# These two link no other room, so that a game can ship them alone.
mote_room(mote_sim sim PUBLIC mote_highway)
mote_room(mote_motefx motefx PUBLIC mote_sim)
mote_for_games(mote_sim mote_motefx)
if(NOT MOTE_CORE)
  return()
endif()

set_property(SOURCE platform/windows.cpp platform/windows_desktop.cpp image/stb_implementation.cpp
  PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

mote_room(mote_base base PUBLIC fmt::fmt PRIVATE Threads::Threads)

mote_room(mote_platform platform)
if(WIN32)
  target_compile_definitions(mote_platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(mote_platform PRIVATE dwmapi imm32)
elseif(APPLE)
  target_link_libraries(mote_platform PRIVATE objc)
endif()

mote_room(mote_image image PUBLIC mote_base PRIVATE libjpeg-turbo::turbojpeg stb TIFF::TIFF WebP::webp ZLIB::ZLIB)
if(MOTE_SANITIZE)
  # stb_image leans on wrapping shifts and null offsets, which are not Mote's to mend. Its memory is still checked.
  set_property(SOURCE image/stb_implementation.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()

mote_room(mote_model model PUBLIC mote_image)

mote_room(mote_transform transform PUBLIC mote_model)

mote_room(mote_compile compile PUBLIC mote_transform mote_sim PRIVATE mote_platform muparser::muparser)

mote_room(mote_io io PUBLIC mote_compile mote_motefx mote_transform mote_platform nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv plist::plist stb tinyxml2::tinyxml2 utfcpp ZLIB::ZLIB)
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.mote.json")
mote_embed(mote_io presets ${presets})
set(web "")
if(MOTE_WEB_DIR)
  set(web page.html MoteEffect.ts MoteRenderer.ts mote-compiled.ts mote-host.ts mote-library.ts mote-meshes.ts
    mote-runtime.ts mote-styles.ts)
  list(TRANSFORM web PREPEND "${MOTE_WEB_DIR}/")
endif()
mote_embed(mote_io web ${web})

if(MOTE_EDITOR OR MOTE_TESTS)
  mote_room(mote_analysis analysis PUBLIC mote_compile)
endif()
if(NOT MOTE_EDITOR)
  return()
endif()

mote_room(mote_check check PUBLIC mote_io mote_analysis)

mote_room(mote_fonts fonts PUBLIC mote_io PRIVATE stb)
mote_embed(mote_fonts fonts ${MOTE_FONTS})

mote_room(mote_gl gl PUBLIC mote_model mote_sim glad::glad glfw)
target_compile_definitions(mote_gl PUBLIC GLFW_INCLUDE_NONE)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
mote_embed(mote_gl shaders ${shaders})

mote_room(mote_bake bake PUBLIC mote_analysis mote_fonts mote_gl PRIVATE GIF::GIF stb tinyxml2::tinyxml2 WebP::libwebpmux)

mote_room(mote_reduce reduce PUBLIC mote_analysis mote_gl mote_io)
