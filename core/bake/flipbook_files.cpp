#include "core/bake/flipbook_files.h"

#include <fmt/ranges.h>

#include "core/bake/cocos_plists.h"
#include "core/bake/creator_flipbook.h"
#include "core/bake/gif.h"
#include "core/bake/webp.h"
#include "core/image/image_codec.h"
#include "core/io/formats.h"
#include "core/io/save.h"
#include "core/io/text/json_text.h"

namespace mote {
namespace {

Json toJson(PixelSize size) { return {{"width", size.width}, {"height", size.height}}; }

Json toJson(Vec2 point) { return {{"x", jsonNumber(point.x)}, {"y", jsonNumber(point.y)}}; }

// The images of a flipbook that is not an animation, and the files that describe them.
class FrameFiles {
public:
    FrameFiles(const Flipbook& flipbook, const Path& path, const ProgressCallback& progress)
        : flipbook_(flipbook),
          settings_(flipbook.plan.settings),
          folder_(path.parent_path()),
          stem_(settings_.isSheet() ? plistSafeName(toText(path.stem())) : toText(path.stem())),
          progress_(progress) {
        if (settings_.makesPrefab()) creator_.emplace(flipbook.plan, folder_ / toPath(stem_), files_);
    }

    BakedFiles make() {
        Json sheets = Json::array();
        for (const FrameSequence& sequence : flipbook_.sequences) {
            const std::string name = sheetName(sheets.size());
            const BlendPair blend = flipbook_.blendOf(sequence);
            Json sheet = settings_.isSheet() ? addSheet(sequence, name) : addNumbered(sequence, name);
            sheet.update({{"name", name},
                          {"blend",
                           {{"mode", infoOf(sequence.blend).id},
                            {"source", blend.source},
                            {"destination", blend.destination}}}});
            sheets.push_back(std::move(sheet));
        }
        if (settings_.isSheet())
            add(stem_ + "-animation.plist", animationPlist(animations_, framePlists_, settings_.fps));
        const BakePlan& plan = flipbook_.plan;
        constexpr auto kOrder = std::to_array<std::string_view>(
            {"version", "name", "fps", "frameCount", "loops", "blend", "x", "y", "width"});
        add(stem_ + ".json",
            printJson({{"version", 1},
                       {"fps", jsonNumber(settings_.fps)},
                       {"frameCount", plan.frames},
                       {"loops", plan.loops},
                       {"start", jsonNumber(plan.loops ? 0 : static_cast<float>(plan.firstStep) / plan.options.fps)},
                       {"frameSize", toJson(settings_.frameSize)},
                       {"scale", jsonNumber(settings_.scale)},
                       {"pivot", toJson(plan.pivot)},
                       {"anchor", toJson(plan.anchor())},
                       {"error", flipbook_.error},
                       {"sheets", sheets}},
                      kOrder));
        if (creator_) creator_->finish();
        const std::string memory = tr("{:.2f} MiB of texture memory", static_cast<double>(pixels_) * 4 / (1 << 20));
        return {std::move(files_), settings_.isSheet() ? tr("on {}; {}", pagesInWords(), memory) : memory, pages_,
                leftOvers()};
    }

private:
    std::string sheetName(std::size_t sequence) const {
        return sequence == 0 ? stem_ : fmt::format("{}-{}", stem_, sequence + 1);
    }

    static std::string pageName(const std::string& name, std::size_t page) {
        return page == 0 ? name : fmt::format("{}-page{}", name, page + 1);
    }

    // A longer bake under this name has left files that an importer would take for part of this one.
    Findings leftOvers() const {
        std::vector<std::string> names = successors_;
        const std::string nextSheet = sheetName(flipbook_.sequences.size());
        names.push_back(settings_.isSheet() ? nextSheet + ".png" : frameName(nextSheet, 0));
        const auto found =
            std::ranges::find_if(names, [&](const std::string& name) { return isFile(folder_ / toPath(name)); });
        if (found == names.end()) return {};
        return {{Severity::Warning, "",
                 tr("{} and the files after it are no part of this flipbook. They are left as they are.", *found)}};
    }

    std::string pagesInWords() const {
        if (pages_.size() > 3) return counted(pages_.size(), "{} page", "{} pages");
        std::vector<std::string> sizes;
        for (const Shared<Image>& page : pages_)
            sizes.push_back(fmt::format("{} × {}", page->size.width, page->size.height));
        return sizes.size() == 1 ? tr("a page of {}", sizes[0]) : tr("pages of {}", fmt::join(sizes, ", "));
    }

    void add(const std::string& name, std::string bytes) {
        files_.push_back({folder_ / toPath(name), std::move(bytes)});
    }

    void addImage(const std::string& name, const Image& image, float shareOfReel) {
        progress_(done_);
        add(name, encodePng(image));
        pixels_ += image.rgba.size() / 4;
        done_ += shareOfReel / static_cast<float>(flipbook_.sequences.size());
    }

    static std::string frameName(const std::string& name, std::size_t frame) {
        return fmt::format("{}_{:04}.png", name, frame);
    }

    Json addNumbered(const FrameSequence& sequence, const std::string& name) {
        Json frames = Json::array();
        for (const Shared<Image>& frame : sequence.frames) {
            addImage(frameName(name, frames.size()), *frame, 1 / static_cast<float>(sequence.frames.size()));
            frames.push_back({{"name", frameName(name, frames.size())}});
        }
        successors_.push_back(frameName(name, frames.size()));
        return {{"frames", frames}};
    }

    Json addSheet(const FrameSequence& sequence, const std::string& name) {
        Sheet sheet = layOut(sequence, settings_);
        std::vector<std::string>& names = animations_[name];
        Json frames = Json::array();
        for (const Cell& cell : sheet.cells) {
            frames.push_back({{"name", names.emplace_back(frameName(name, names.size()))},
                              {"page", cell.page},
                              {"x", cell.left},
                              {"y", cell.top},
                              {"width", cell.size.width},
                              {"height", cell.size.height},
                              {"left", cell.trimmedLeft},
                              {"top", cell.trimmedTop}});
        }
        if (creator_) {
            std::vector<Path> stems;
            while (stems.size() < sheet.pages.size()) stems.push_back(folder_ / toPath(pageName(name, stems.size())));
            creator_->addSheet(sheet, sequence.blend, stems, names);
        }
        Json pages = Json::array();
        for (const Image& page : sheet.pages) {
            const std::string stem = pageName(name, pages.size());
            addImage(stem + ".png", page, 1 / static_cast<float>(sheet.pages.size()));
            add(framePlists_.emplace_back(stem + ".plist"),
                framePlist(sheet, pages.size(), names, stem + ".png", settings_.frameSize, flipbook_.plan.anchor()));

            pages.push_back({{"image", stem + ".png"}, {"plist", stem + ".plist"}, {"size", toJson(page.size)}});
        }
        successors_.push_back(pageName(name, pages.size()) + ".png");
        for (Image& page : sheet.pages) pages_.emplace_back(std::move(page));
        return {{"pages", pages}, {"frames", frames}};
    }

    const Flipbook& flipbook_;
    const BakeSettings& settings_;
    Path folder_;
    std::string stem_;
    const ProgressCallback& progress_;
    std::vector<OutputFile> files_;
    std::optional<CreatorFlipbook> creator_;  // adds to files_
    Animations animations_;
    std::vector<std::string> framePlists_;
    std::vector<Shared<Image>> pages_;
    std::vector<std::string> successors_;  // the name that each sequence's next image would have
    std::size_t pixels_ = 0;
    float done_ = 0;
};

// Nobody named the files that come with a sheet, so they replace only those of another sheet.
void refuseToReplaceStranger(const Path& path) {
    const bool isJson = path.extension() == ".json";
    if (!isFile(path) || (!isJson && path.extension() != ".plist")) return;
    const std::string old = readFile(path);
    const auto has = [&](std::string_view text) { return old.find(text) != std::string::npos; };
    if (isJson ? has("\"fps\"") && has("\"sheets\"") : has("<key>frames</key>")) return;
    throw FileError(path, "it is no part of an earlier flipbook, and would be replaced; choose another name");
}

}  // namespace

std::string_view extensionOf(BakeOutput output) {
    if (output == BakeOutput::Gif) return ".gif";
    return output == BakeOutput::WebP ? ".webp" : ".png";
}

void checkDestination(const Effect& effect, BakeOutput output, const Path& path) {
    if (extensionOf(output) != ".png") return;
    for (const char* extension : {".png", ".plist", ".json"})
        refuseToReplace(effect, Path(path).replace_extension(extension));
    refuseToReplaceStranger(Path(path).replace_extension(".json"));
}

BakedFiles filesOf(const Flipbook& flipbook, const Path& path, const ProgressCallback& progress) {
    const BakePlan& plan = flipbook.plan;
    const BakeSettings& settings = plan.settings;
    const std::vector<Shared<Image>>& frames = flipbook.sequences[0].frames;
    BakedFiles baked;
    if (settings.output == BakeOutput::Gif) {
        baked.files = {{path, encodeGif(frames, settings.fps, settings.background.value_or(Color{}), progress)}};
    } else if (settings.output == BakeOutput::WebP) {
        baked.files = {{path, encodeWebP(frames, settings.fps, isPixelArt(plan.effect), progress)}};
    } else {
        baked = FrameFiles(flipbook, path, progress).make();
    }
    std::ranges::copy(flipbook.findings(), std::back_inserter(baked.findings));
    std::size_t bytes = 0;
    for (const OutputFile& file : baked.files) {
        // A prefab has been checked already, and more strictly.
        if (file.path.extension() != ".prefab") refuseToReplace(plan.effect, file.path);
        refuseToReplaceStranger(file.path);
        bytes += file.bytes.size();
    }
    baked.summary = tr("{} of {} × {}, {:.2f} s{}; {:.0f} KB in {}", counted(frames.size(), "{} frame", "{} frames"),
                       flipbook.frameSize().width, flipbook.frameSize().height, settings.length,
                       baked.summary.empty() ? "" : ", " + baked.summary, std::ceil(static_cast<double>(bytes) / 1000),
                       counted(baked.files.size(), "{} file", "{} files"));
    return baked;
}

}  // namespace mote
