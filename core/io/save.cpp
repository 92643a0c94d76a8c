#include "core/io/save.h"

#include <set>
#include "core/base/text.h"
#include "core/io/losses.h"
#include "core/transform/nearest_plain.h"
#include "core/transform/variants.h"

namespace mote {

namespace {

GameControls controlsOf(const Effect& effect) {
    const auto flies = [](const Layer& layer) { return layer.particles.extensions.flight.flies; };
    GameControls controls{std::ranges::any_of(effect.layers, flies), !effect.direction.qualityLevels.empty()};
    for (const Phase& phase : effect.direction.phases) controls.triggers.push_back(phase.trigger);
    return controls;
}

}  // namespace

SavePlan planSave(const Effect& effect, const Path& path, SaveStyle style) {
    try {
        const Format* format = formatOfName(path);
        if (!format || !format->isWritten())
            throw Error("the name must end in {}", describeFormatsWhere(&Format::isWrittenAfresh));
        if (style != SaveStyle::Plain && !format->isExported())
            throw Error("an export for a game is a {}", describeFormatsWhere(&Format::isExported));
        checkLimits(effect);
        Effect written = format->holds.direction ? effect : ungrouped(effect);
        const Target engine = format->isExported() ? engineLoading(format->id, effect.target).target : effect.target;
        if (style == SaveStyle::ForEngine) written.target = engine;
        SavePlan plan = format->planSave(written, path, style, *format);
        if (!format->holds.direction) listDirection(effect, plan.losses);
        if (format->isForRuntime()) plan.controls = controlsOf(effect);
        plan.format = format;
        plan.engine = engine;
        for (const OutputFile& file : plan.files) {
            if (file.bytes.size() > limits::kFileBytes) {
                throw Error("it would be larger than the limit of {} MiB, and could not be opened again",
                            limits::kFileBytes / limits::kMebibyte);
            }
        }
        return plan;
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

void addVariants(SavePlan& plan, const Effect& effect, const Path& path,
                 const std::function<SavePlan(const Effect&, const Path&)>& planOne) {
    std::vector<OutputFile> files;
    std::set<std::string> stems;
    for (const Variant& variant : effect.direction.variants) {
        const std::string stem = unusedSlug(variant.name, stems);
        const Path own =
            path.parent_path() / toPath(fmt::format("{}-{}{}", stemOf(path), stem, plan.format->extension));
        std::ranges::move(planOne(withVariant(effect, variant.name), own).files, std::back_inserter(files));
    }
    std::ranges::move(plan.files, std::back_inserter(files));
    plan.files.clear();
    for (OutputFile& file : files) {
        const auto same = std::ranges::find(plan.files, file.path, &OutputFile::path);
        if (same == plan.files.end()) {
            plan.files.push_back(std::move(file));
        } else if (same->bytes != file.bytes) {
            throw FileError(file.path, "a variant and a layer would both be written to it; rename one of them");
        }
    }
}

std::string obstacleToRewriting(const Findings& opening, const Format& format) {
    if (std::ranges::any_of(opening, &Finding::cutShort)) return "it is cut short";
    if (!format.isFlat() && std::ranges::any_of(opening, &Finding::encodingInDoubt)) return "its encoding is in doubt";
    return "";
}

std::vector<OutputFile> planInPlace(const Effect& effect, const Path& path, const Loaded& opened) {
    if (formatOfName(path) != opened.format)
        throw FileError(path, "Mote cannot write that file's format under its name");
    if (const std::string obstacle = obstacleToRewriting(opened.findings, *opened.format); !obstacle.empty())
        throw FileError(path, obstacle);
    return planSave(effect, path, SaveStyle::Plain).files;
}

void refuseToReplace(const Effect& effect, const Path& path) {
    if (!isFile(path)) return;
    for (const Layer& layer : effect.layers) {
        if (isSameFile(toPath(layer.texture.link.file), path) || isSameFile(toPath(layer.spawnImage.link.file), path))
            throw FileError(path, "it is this effect's texture; choose another name");
    }
    // A damaged one is someone's work too.
    if (formatOfName(path) && mayBeEffect(path))
        throw FileError(path, "it is a particle effect, and would be replaced; choose another name");
}

}  // namespace mote
