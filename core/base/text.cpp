#include "core/base/text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace mote {
namespace {

bool splitsCharacter(std::string_view text, std::size_t at) { return at < text.size() && (text[at] & 0xc0) == 0x80; }

// At most `bytes` long, and not cut inside a UTF-8 character.
std::string_view head(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && splitsCharacter(text, bytes)) --bytes;
    return text.substr(0, bytes);
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

bool containsWords(std::string_view text, std::string_view words) {
    const std::string lower = lowercase(text);
    while (!(words = trimmed(words)).empty()) {
        const std::string_view word = words.substr(0, words.find_first_of(kBlanks));
        if (lower.find(lowercase(word)) == std::string::npos) return false;
        words.remove_prefix(word.size());
    }
    return true;
}

std::string listWithOr(const std::vector<std::string>& items) {
    if (items.size() < 2) return items.empty() ? "" : items[0];
    return tr("{} or {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string excerpt(std::string_view text) {
    std::string part(head(text, 100));
    std::ranges::replace_if(part, [](unsigned char c) { return c < ' '; }, ' ');
    return part.size() < text.size() ? part + "…" : part;
}

std::string shortened(std::string_view name, const std::function<bool(std::string_view)>& fits) {
    if (fits(name)) return std::string(name);
    std::string best;
    for (std::size_t kept = 0; kept < name.size(); ++kept) {
        std::size_t tail = name.size() - (kept + 1) / 2;
        while (splitsCharacter(name, tail)) ++tail;
        std::string longer = std::string(head(name, kept / 2)).append("…").append(name.substr(tail));
        if (!fits(longer)) break;
        best = std::move(longer);
    }
    return best;
}

std::string slug(std::string_view name) {
    std::string result;
    for (const char c : lowercase(head(name, 100))) {
        const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || (c & 0x80) != 0;
        if (kept || (!result.empty() && result.back() != '-')) result += kept ? c : '-';
    }
    if (result.ends_with('-')) result.pop_back();
    return result.empty() ? "untitled" : result;
}

std::string unusedSlug(std::string_view name, std::set<std::string>& taken) {
    std::string stem = slug(name);
    for (int copy = 2; !taken.insert(stem).second; ++copy) stem = slug(name) + '-' + std::to_string(copy);
    return stem;
}

}  // namespace mote
