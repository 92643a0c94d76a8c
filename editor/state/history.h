#pragma once

#include <deque>
#include <functional>
#include <string>

#include "core/model/effect.h"

namespace mote {

// Undo and redo, as a list of whole effects.
class History {
public:
    explicit History(Effect first) : steps_{{"", std::move(first)}} {}

    const Effect& current() const { return steps_[at_].effect; }
    // Changes with one label make one step, until the gesture ends.
    void record(std::string label, Effect effect);
    void endGesture();
    // Changes every step, for what is no edit of the artist's.
    void amend(const std::function<void(Effect&)>& change);

    // Step 0 is the effect as it was opened. Any other has the label of the change that led to it.
    std::size_t size() const { return steps_.size(); }
    std::size_t position() const { return at_; }
    const std::string& labelOf(std::size_t step) const { return steps_[step].label; }
    void goTo(std::size_t step);

    bool canUndo() const { return at_ > 0; }
    bool canRedo() const { return at_ + 1 < steps_.size(); }
    // Empty if there is no such step.
    std::string undoLabel() const { return steps_[at_].label; }
    std::string redoLabel() const { return canRedo() ? steps_[at_ + 1].label : ""; }
    void undo();
    void redo();

private:
    struct Step {
        std::string label;
        Effect effect;
    };

    std::deque<Step> steps_;
    std::size_t at_ = 0;
    bool inGesture_ = false;
};

}  // namespace mote
