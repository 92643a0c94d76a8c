mote_room(mote_state state PUBLIC mote_check)
mote_embed(mote_state languages "${PROJECT_SOURCE_DIR}/languages/zh-CN.json")

mote_room(mote_actions actions PUBLIC mote_reduce mote_state PRIVATE mote_fonts)

mote_room(mote_ui ui PUBLIC mote_actions mote_bake imgui::imgui)
target_compile_definitions(mote_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
