#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "core/base/error.h"

namespace mote::test {

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// Equal within an absolute tolerance: CHECK(x == within(0.01, 3)).
struct Within {
    double tolerance;
    double expected;

    friend bool operator==(double value, const Within& w) { return std::abs(value - w.expected) <= w.tolerance; }
    friend std::ostream& operator<<(std::ostream& out, const Within& w) {
        return out << w.expected << " ± " << w.tolerance;
    }
};

inline Within within(double tolerance, double expected) { return {tolerance, expected}; }

// The message of the Error that `action` throws; empty if it throws none.
template <class Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

// A function, so that a temporary that holds the text lasts through the check.
inline void checkContains(std::string_view text, std::string_view part, const char* file, int line) {
    INFO(std::string(file), ":", line, ": ", part, " should be in: ", text);
    CHECK(contains(text, part));
}

}  // namespace mote::test

#define CHECK_CONTAINS(text, part) mote::test::checkContains((text), (part), __FILE__, __LINE__)
