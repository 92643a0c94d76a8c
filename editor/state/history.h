#pragma once

#include <deque>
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

    bool canUndo() const { return at_ > 0; }
    bool canRedo() const { return at_ + 1 < steps_.size(); }
    // Empty if there is no such step.
    std::string undoLabel() const { return steps_[at_].label; }
    std::string redoLabel() const { return canRedo() ? steps_[at_ + 1].label : ""; }
    void undo();
    void redo();

private:
    struct Step {
        std::string label;  // of the change that led to it
        Effect effect;
    };

    std::deque<Step> steps_;
    std::size_t at_ = 0;
    bool inGesture_ = false;
};

}  // namespace mote
