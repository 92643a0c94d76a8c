#pragma once

#include <type_traits>

#include "core/model/property.h"

namespace mote {

// The Field at the end of a chain of members that starts at a Layer.
template <auto... Members>
constexpr Field kLayerField{
    .get = [](const Layer& layer) -> Value {
        const auto& member = (layer.*....*Members);
        if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(member)>>) {
            return Choice{static_cast<int>(member)};
        } else {
            return member;
        }
    },
    .set =
        [](Layer& layer, const Value& value) {
            auto& member = (layer.*....*Members);
            using Member = std::remove_cvref_t<decltype(member)>;
            if constexpr (std::is_enum_v<Member>) {
                member = static_cast<Member>(std::get<Choice>(value).index);
            } else {
                member = std::get<Member>(value);
            }
        },
};

// The same, starting at the layer's ParticleDescription.
template <auto... Members>
constexpr Field kField = kLayerField<&Layer::particles, Members...>;

}  // namespace mote
