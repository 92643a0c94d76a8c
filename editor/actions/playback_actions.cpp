#include "editor/actions/playback_actions.h"

namespace mote {

void changeSpeed(Editor& editor, int places) {
    float& speed = editor.playback().speed;
    const std::ptrdiff_t now = std::ranges::lower_bound(kSpeeds, speed) - kSpeeds.begin();
    speed = kSpeeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(now + places, 0, std::ssize(kSpeeds) - 1))];
}

void toggleLoop(Editor& editor) {
    Playback& playback = editor.playback();
    playback.loop =
        playback.loop ? std::nullopt : std::optional(FrameRange{0, playback.frameAt(editor.tab().timelineLength())});
}

void setLoopEnd(Editor& editor, int FrameRange::* end, int frame) {
    if (!editor.playback().loop) toggleLoop(editor);
    FrameRange& loop = *editor.playback().loop;
    loop.*end = frame;
    if (end == &FrameRange::last) loop.first = std::max(0, std::min(loop.first, frame - 1));
    loop.last = std::max(loop.last, loop.first + 1);
}

}  // namespace mote
