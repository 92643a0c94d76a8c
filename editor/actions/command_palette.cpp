#include "editor/actions/command_palette.h"

#include "core/base/text.h"
#include "editor/actions/feature_actions.h"
#include "editor/actions/preset_actions.h"
#include "editor/state/languages.h"

namespace mote {

std::vector<PaletteItem> paletteItems(Editor& editor, std::string_view query) {
    std::vector<PaletteItem> items;
    const auto offer = [&](std::string_view id, std::string_view label, std::string_view kind, const Command* command,
                           Action run) {
        const std::string shown = command ? command->title() : tr(label);
        if (containsWords(fmt::format("{} {} {} {}", label, shown, kind, tr(kind)), query))
            items.push_back({std::string(id), shown, kind, command, std::move(run)});
    };
    for (const Command& command : commands()) {
        if (command.isEnabled(editor) && command.id != "palette")
            offer(command.id, command.englishTitle(), command.section, &command,
                  [&editor, &command] { runCommand(editor, command); });
    }
    for (const Property& property : properties()) {
        if (editor.showsFolder || !property.appliesTo(editor.document().layer())) continue;
        const bool shown = showsProperty(editor, property);
        offer(property.id, property.label, shown ? "Property" : "Add a feature", nullptr, [&editor, &property, shown] {
            if (!shown) addFeature(editor, property);
            showProperty(editor, property);
        });
    }
    for (const Preset& preset : editor.library.presets())
        offer(preset.id, preset.title, "Preset", nullptr, [&editor, &preset] { openPreset(editor, preset); });
    for (const Language& language : languages())
        offer(language.id, language.name, "Language", nullptr,
              [&editor, &language] { editor.settings.language = language.id; });
    const std::string start = lowercase(trimmed(query));
    std::ranges::stable_partition(items,
                                  [&](const PaletteItem& item) { return lowercase(item.label).starts_with(start); });
    return items;
}

}  // namespace mote
