#include "core/io/load.h"

#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/io/input_file.h"

namespace mote {
namespace {

std::string describeUnknown(InputFile& file) {
    if (file.isBlank()) return "an empty file";
    if (const RepairedXml* xml = file.xml()) return tr("an XML file of <{}>", excerpt(xml->root));
    const Json* json = file.json();
    if (!json) return "neither XML nor JSON";
    std::vector<std::string> keys;
    for (const auto& field : json->items()) keys.push_back(field.key());
    return describeOtherFile(keys, "JSON");
}

Loaded readByContent(std::string bytes, const Path& path, const LoadOptions& options) {
    if (imageFormatOf(bytes) != ImageFormat::None) throw NotAnEffect(path, "an image");
    InputFile file(std::move(bytes), path, options);
    for (const Format* format : formatsWhere(&Format::isRead)) {
        if (!format->recognises(file)) continue;
        Effect effect = format->read(file, *format);
        file.reportEncoding(format->isFlat(), format->isExported());
        if (effect.name.empty()) effect.name = file.name();
        checkLimits(effect);
        return {std::move(effect), std::move(file.findings), format->isWritten() ? format : &kMoteFormat,
                options.projects};
    }
    throw NotAnEffect(path, describeUnknown(file));
}

}  // namespace

std::vector<Path> listEffectFiles(const Path& folder, StopToken stop) {
    std::vector<Path> files = listFilesBelow(
        folder, stop, [](const Path& below) { return creatorVersionAt(below) ? below / "assets" : below; });
    std::erase_if(files, [](const Path& file) {
        const Format* format = formatOfName(file);
        // What could not be searched may hold effects.
        return format != nullptr ? !format->isRead() : isFile(file) || (file.has_extension() && !isFolder(file));
    });
    return files;
}

Loaded loadEffect(const Path& path, const LoadOptions& options) {
    return readEffect(options.projects->read(path), folderOf(path) / path.filename(), options);
}

Loaded readEffect(std::string bytes, const Path& path, const LoadOptions& options) {
    try {
        return readByContent(std::move(bytes), path, options);
    } catch (const NotAnEffect&) {
        throw;
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

bool mayBeEffect(const Path& file, const LoadOptions& options) {
    try {
        loadEffect(file, options);
    } catch (const NotAnEffect&) {
        return false;
    } catch (const FileError&) {
        return true;
    }
    return true;
}

}  // namespace mote
