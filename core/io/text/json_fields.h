#pragma once

#include <functional>
#include "core/io/text/json_text.h"

namespace mote {

// Reads a JSON object by taking its fields out, so that what remains is what the reader did not know.
// A field of the wrong type throws Error, which says where it is.
class JsonFields {
public:
    // `place` is the object's path from the root, such as "layers[0]"; empty for the root.
    JsonFields(Json& object, std::string place);

    bool has(std::string_view key) const { return object_.contains(key); }

    // Each leaves `into` as it is if the field is absent.
    void take(std::string_view key, float& into);
    void take(std::string_view key, int& into);
    void take(std::string_view key, bool& into);
    void take(std::string_view key, std::string& into);
    void take(std::string_view key, std::span<float> into);
    // The index of the field's text among `names`.
    void takeChoice(std::string_view key, std::span<const std::string_view> names, int& into);
    Json takeArray(std::string_view key);
    // For a field that turned out to be unusable, but must not be lost.
    void putBack(std::string_view key, Json value) { object_[key] = std::move(value); }

    // Calls read(JsonFields&) on the object under `key`, if there is one. Unknown fields inside it stay.
    template <class Read>
    void takeObject(std::string_view key, Read read) {
        const auto found = object_.find(key);
        if (found == object_.end()) return;
        JsonFields inner(*found, placeOf(key));
        read(inner);
        if (found->empty()) object_.erase(found);
    }

    // The same for each object of a list, of which there may be `most`.
    void takeObjects(std::string_view key, std::size_t most, const std::function<void(JsonFields&)>& read);

    std::vector<std::string> keys() const;
    // The fields that were not taken, as JSON text; empty if there are none.
    std::string remainder() const;

    std::string placeOf(std::string_view key) const;
    [[noreturn]] void reject(std::string_view key, std::string_view expected) const;

private:
    std::optional<Json> pull(std::string_view key);

    Json& object_;
    std::string place_;
};

// Puts back what JsonFields::remainder() gave.
void restoreFields(Json& object, const std::string& remainder);

}  // namespace mote
