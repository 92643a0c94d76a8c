#pragma once

#include <span>
#include <string_view>

#include "core/base/translation.h"

namespace mote {

struct Language {
    std::string_view id;    // also the stem of its file in languages/
    std::string_view name;  // in that language
};

std::span<const Language> languages();
// Null for English, and for an id that is not in the list.
const Catalogue* catalogueOf(std::string_view id);
// An empty id follows the system.
void useLanguage(std::string_view id);

}  // namespace mote
