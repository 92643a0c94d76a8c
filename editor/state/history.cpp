#include "editor/state/history.h"

namespace mote {

void History::record(std::string label, Effect effect) {
    if (effect == current()) return;
    if (inGesture_ && label == steps_[at_].label) {
        steps_[at_].effect = std::move(effect);
        return;
    }
    endGesture();
    steps_.resize(++at_);
    steps_.push_back({std::move(label), std::move(effect)});
    inGesture_ = true;
}

void History::endGesture() {
    // A drag that came back to where it began changed nothing.
    if (std::exchange(inGesture_, false) && steps_[at_].effect == steps_[at_ - 1].effect) steps_.resize(at_--);
}

void History::undo() {
    endGesture();
    if (canUndo()) --at_;
}

void History::redo() {
    endGesture();
    if (canRedo()) ++at_;
}

void History::goTo(std::size_t step) {
    endGesture();
    at_ = std::min(step, steps_.size() - 1);
}

void History::amend(const std::function<void(Effect&)>& change) {
    for (Step& step : steps_) change(step.effect);
}

}  // namespace mote
