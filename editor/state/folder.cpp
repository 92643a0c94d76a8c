#include "editor/state/folder.h"

#include "core/base/job_queue.h"
#include "core/base/text.h"
#include "core/image/image_codec.h"
#include "core/image/image_edits.h"
#include "core/io/formats.h"
#include "core/io/load.h"
#include "core/model/background_color.h"

namespace mote {
namespace {

constexpr int kLargestTexture = 256;  // pixels a side, for a thumbnail

std::string describe(const Texture& texture) {
    if (!texture.image) return tr("No texture");
    const Image& image = *texture.image;
    const std::string_view kind = image.format == ImageFormat::None ? ".png" : extensionOf(image.format);
    const std::string size = fmt::format("{} × {}", image.size.width, image.size.height);
    if (texture.source == TextureSource::Generated) return tr("Generated, {}", size);
    return texture.source == TextureSource::File ? fmt::format("{}, {}", excerpt(texture.name), size)
                                                 : tr("Embedded {}, {}", kind.substr(1), size);
}

// So that thousands of files fit in memory.
Effect forThumbnail(Effect effect) {
    effect.scene = {};
    effect.openedScene = {};
    effect.background = visibleBackground(effect);
    for (Layer& layer : effect.layers) {
        // With no source, it would be shown as an export for the engine.
        if (layer.source) layer.madeFor = effect.target;
        if (layer.source && profileOf(effect.target).has(Quirk::ReadsEmissionRate))
            layer.particles.ownRate = layer.source->emissionRate;
        layer.source = {};
        TextureImage& image = layer.texture.image;
        if (std::max(image.size().width, image.size().height) > kLargestTexture)
            image = Shared(shrunkToFit(*image, kLargestTexture));
    }
    return thinned(std::move(effect));
}

// Throws NotAnEffect.
Folder::Entry readEntry(const Path& file, const Path& folder, const FileCheck& checker, const LoadOptions& options,
                        StopToken stop) {
    Folder::Entry entry{.path = file, .name = toText(file.lexically_relative(folder))};
    try {
        Loaded loaded = loadEffect(file, options);
        for (const Layer& layer : loaded.effect.layers)
            entry.textures += (entry.textures.empty() ? "" : "\n") + describe(layer.texture);
        for (const Finding& finding : checker.check(loaded, file)) entry.findings.push_back(finding);
        loaded.effect.target = checker.target.value_or(loaded.effect.target);
        entry.effect = forThumbnail(std::move(loaded.effect));
        entry.seen = survey(*entry.effect, stop);
    } catch (const NotAnEffect&) {
        throw;
    } catch (const Error& error) {
        entry.findings.push_back(refusalOf(error, entry.path));
    }
    return entry;
}

bool matches(const Folder::Entry& entry, std::string_view search) {
    if (search.empty()) return true;
    std::string words = entry.name + ' ' + entry.textures;
    for (const Finding& finding : entry.findings)
        words += fmt::format(" {} {} {}", finding.rule, finding.key, finding.message);
    return containsWords(words, search);
}

}  // namespace

std::optional<Severity> Folder::Entry::worst() const {
    return findings.empty() ? std::nullopt : std::optional(findings[0].severity);
}

void Folder::reload() {
    reader_.reset();
    results_ = {};
    read_ = 0;
    reader_.emplace([this, checker = checker_](StopToken stop) { read(checker, stop); });
}

void Folder::read(FileCheck checker, StopToken stop) {
    const auto deliver = [&](const auto& change) {
        const std::lock_guard lock(mutex_);
        change();
    };
    const std::vector<Path> files = listEffectFiles(path_, stop);
    const LoadOptions options{.projects = std::make_shared<Projects>(path_)};
    checker.indexTextureNames(files, options, stop);
    deliver([&] { results_.listing = files, results_.textureNames = checker.textureNames; });
    // One thread is left to the window.
    sharedWorkers(processorThreads() - 1).forEach(files.size(), [&](std::size_t i) {
        const Path& file = files[i];
        if (stop.isStopped()) return;
        try {
            Entry entry = readEntry(file, path_, checker, options, stop);
            deliver([&] { results_.entries.push_back(std::move(entry)); });
        } catch (const NotAnEffect& other) {
            deliver([&] { results_.setAside.emplace_back(file, other.what()); });
        }
    });
}

void Folder::update(Target engine, const Budget& budget) {
    if (checker_.target != engine || checker_.budget != budget) {
        checker_ = {engine, budget};
        reload();
    }
    if (reader_ && reader_->isDone()) {
        reader_->finish();
        reader_.reset();
    }
    const std::lock_guard lock(mutex_);
    Results arrived = std::exchange(results_, {});
    if (arrived.listing) {
        const std::set<Path> present(arrived.listing->begin(), arrived.listing->end());
        std::erase_if(entries_, [&](const auto& entry) { return !present.contains(entry.first); });
        setAside_.clear();
        checker_.textureNames = arrived.textureNames;
        fileCount_ = present.size();
    }
    read_ += arrived.entries.size() + arrived.setAside.size();
    for (Entry& entry : arrived.entries) entries_[entry.path] = entry;
    for (const auto& [file, what] : arrived.setAside) {
        entries_.erase(file);
        setAside_[file] = what;
    }
}

std::vector<const Folder::Entry*> Folder::shown() const {
    std::vector<const Entry*> list;
    for (const auto& [file, entry] : entries_) {
        if ((!onlyProblems || entry.worst() > Severity::Note) && matches(entry, trimmed(search)))
            list.push_back(&entry);
    }
    if (onlyProblems) std::ranges::stable_sort(list, isWorse, [](const Entry* entry) { return entry->findings[0]; });
    return list;
}

std::vector<Path> Folder::chosen() const {
    std::vector<Path> files;
    for (const Entry* entry : shown()) {
        if (selected.contains(entry->path)) files.push_back(entry->path);
    }
    return files;
}

}  // namespace mote
