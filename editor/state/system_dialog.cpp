#include "editor/state/system_dialog.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/io/formats.h"

namespace mote {
namespace {

platform::FileDialog dialogFor(const FileRequest& request) {
    using Kind = platform::FileDialog::Kind;
    platform::FileDialog dialog{.kind = Kind::Folder, .title = tr(request.title), .folder = request.startFolder()};
    if (request.wantsFolder()) return dialog;
    if (request.purpose == FileRequest::Purpose::Open) {
        dialog.kind = Kind::Open;
        dialog.types = {{tr("Files that Mote can use"), fmt::format("*{}", fmt::join(request.extensions, ";*"))},
                        {tr("All files"), "*.*"}};
        return dialog;
    }
    dialog.kind = Kind::Save;
    for (const std::string_view extension : request.extensions) {
        const Format* format = formatOfName(toPath(fmt::format("a{}", extension)));
        dialog.types.push_back({format ? tr(format->label) : std::string(extension), fmt::format("*{}", extension)});
    }
    // With no extension, so that the type chosen gives it one. Windows would take only ".json" off ".mote.json".
    dialog.name = request.proposedName();
    if (const std::optional<std::size_t> type = request.typeOf(toPath(dialog.name))) {
        dialog.type = *type;
        dialog.name.resize(dialog.name.size() - request.extensions[*type].size());
    }
    return dialog;
}

}  // namespace

std::optional<Path> askSystem(const Desktop& desktop, const FileRequest& request) {
    const std::optional<platform::FileChoice> choice = desktop.showFileDialog(dialogFor(request));
    if (!choice) return std::nullopt;
    Path path = choice->path;
    if (request.purpose != FileRequest::Purpose::Save) return path;
    const std::string_view chosen = request.extensions.at(choice->type);
    const std::optional<std::size_t> named = request.typeOf(path);
    if (!named) return path += chosen;
    // A dialog that adds the extension itself adds only the ".json" of ".mote.json", which would be Solar2D's.
    if (named != choice->type && chosen.ends_with(request.extensions[*named])) path.replace_extension(chosen);
    return path;
}

}  // namespace mote
