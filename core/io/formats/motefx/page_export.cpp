#include "core/image/image_codec.h"
#include "core/io/formats/motefx/motefx_export.h"
#include "core/io/formats/motefx/page_parts.h"
#include "core/io/text/json_text.h"
#include "core/io/text/packing.h"
#include "core/model/timing.h"

namespace mote {
namespace {

constexpr std::string_view kDataMark = "MOTE_REVIEW_DATA";

Json backdropData(const Effect& effect) {
    const Backdrop& backdrop = effect.scene.backdrop;
    if (!backdrop.image) return nullptr;
    const Vec2 center = backdrop.center - anchorOf(effect);
    const Vec2 size = toVec2(backdrop.image->size) * backdrop.scale;
    return {{"png", toBase64(encodePng(*backdrop.image))},
            {"x", center.x},
            {"y", center.y},
            {"width", size.x},
            {"height", size.y}};
}

Json pathData(const PagePart& part) {
    constexpr float kUsualStepRate = 60;
    if (part.path.shape == PathShape::Still) return nullptr;
    return {{"shape", part.path.shape == PathShape::Circle ? "circle" : "line"},
            {"radius", part.path.radius},
            {"angleDeg", part.path.angleDeg},
            {"period", part.path.period},
            {"stepRate", stepsASecond(part.stepRate, kUsualStepRate)}};
}

Json partsData(const Effect& effect, Losses& losses) {
    Json parts = Json::array();
    for (const PagePart& part : pagePartsOf(effect))
        parts.push_back({{"effect", toBase64(motefxOf(part.effect, losses))}, {"path", pathData(part)}});
    return parts;
}

// With no "<" in it, no name can end the script element or start a comment there.
std::string scriptText(const Json& data) {
    std::string text;
    for (const char c : data.dump()) c == '<' ? text += "\\u003c" : text += c;
    return text;
}

SavePlan planPage(const Effect& effect, const Path& path, SaveStyle /*style*/, const Format& /*self*/) {
    SavePlan plan;
    std::string page(webFile("page.html"));
    const Json data{{"name", effect.name.empty() ? stemOf(path) : effect.name},
                    {"parts", partsData(effect, plan.losses)},
                    {"background", toHex(effect.background)},
                    {"seconds", isEndless(effect) ? kEndlessSeconds : lengthOf(effect)},
                    {"backdrop", backdropData(effect)}};
    plan.files.push_back({path, page.replace(page.find(kDataMark), kDataMark.size(), scriptText(data))});
    return plan;
}

}  // namespace

extern constexpr Format kPageFormat{
    .id = "html",
    .label = "A page to review",
    .extension = ".html",
    .holds = {.layers = true, .preview = true, .engine = true, .embeddedImages = true, .direction = true},
    .planSave = planPage,
    .convertLabel = "Convert to pages that play in a browser…",
};

}  // namespace mote
