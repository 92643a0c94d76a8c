#include "editor/state/names.h"

namespace mote {

std::string shortened(std::string_view name, const std::function<bool(std::string_view)>& fits) {
    if (fits(name)) return std::string(name);
    const auto inLetter = [&](std::size_t i) { return i < name.size() && (name[i] & 0xc0) == 0x80; };
    std::string best;
    for (std::size_t kept = 0; kept < name.size(); ++kept) {
        std::size_t headEnd = kept / 2;
        std::size_t tail = name.size() - (kept - headEnd);
        while (headEnd > 0 && inLetter(headEnd)) --headEnd;
        while (inLetter(tail)) ++tail;
        std::string longer = std::string(name.substr(0, headEnd)).append("…").append(name.substr(tail));
        if (!fits(longer)) break;
        best = std::move(longer);
    }
    return best;
}

}  // namespace mote
