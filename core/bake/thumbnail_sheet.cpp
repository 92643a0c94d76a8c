#include "core/bake/thumbnail_sheet.h"

#include "core/analysis/survey.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/compile/compile.h"
#include "core/fonts/lettering.h"
#include "core/image/image_edits.h"
#include "core/model/background_color.h"
#include "core/sim/effect_player.h"

namespace mote {
namespace {

constexpr int kGap = 8;
constexpr int kLabel = 24;
constexpr int kWidestTile = 200;
constexpr std::size_t kMostTiles = 2000;

}  // namespace

ThumbnailSheet::ThumbnailSheet(std::size_t count)
    : columns_(std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) * 1.3))))) {
    if (count > kMostTiles) throw Error("{} effects are too many for one sheet; the limit is {}", count, kMostTiles);
    const int width = std::min(kWidestTile, (limits::kImageSide - kGap) / columns_ - kGap);
    tile_ = {width, width * 4 / 5};
    const int rows = (static_cast<int>(count) + columns_ - 1) / columns_;
    picture_.begin({columns_ * (tile_.width + kGap) + kGap, rows * (tile_.height + kLabel + kGap) + kGap},
                   parseHexColor("1C1E23").value());
    sheet_ = picture_.read();
}

void ThumbnailSheet::add(const Effect& effect, std::string_view label) {
    const Survey seen = survey(effect);
    EffectPlayer player(compile(thinned(effect)), {.gpu = true});
    player.seek(static_cast<int>(std::lround(seen.bestTime / player.stepLength())));
    DrawList list;
    player.draw(list);
    picture_.begin(tile_, visibleBackground(effect));
    renderer_.draw(list, Camera::fitting(seen.closeUp.value_or(seen.bestBounds), tile_), picture_);
    place(label, {0.8f, 0.82f, 0.86f, 1});
}

void ThumbnailSheet::addBroken(std::string_view label) {
    picture_.begin(tile_, {0.16f, 0.07f, 0.07f, 1});
    place(label, {1, 0.47f, 0.43f, 1});
}

void ThumbnailSheet::place(std::string_view label, const Color& color) {
    const int left = kGap + placed_ % columns_ * (tile_.width + kGap);
    const int top = kGap + placed_ / columns_ * (tile_.height + kLabel + kGap);
    ++placed_;
    paste(sheet_, picture_.read(), left, top);
    const Vec2 corner{static_cast<float>(left), static_cast<float>(top + tile_.height + 4)};
    drawLine(sheet_, label, {corner, corner + Vec2{static_cast<float>(tile_.width), 17}}, color);
    renderer_.dropUnused();
}

}  // namespace mote
