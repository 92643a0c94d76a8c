#include "core/model/property.h"

#include <set>

#include "core/image/texture_shapes.h"
#include "tests/support/check.h"
#include "tests/support/effects.h"
#include "tests/support/files.h"

using namespace mote;
using namespace mote::test;

TEST_CASE("every row of the property table is complete") {
    std::set<std::string_view> names;
    for (const Property& property : properties()) {
        INFO(property.id);
        CHECK(names.insert(property.id).second);
        CHECK(!property.label.empty());
        CHECK(property.help.ends_with('.'));
        CHECK(property.plistKeys.size() ==
              (property.reach == Reach::Plist ? numbersOf(property.defaultValue()).size() : 0));
        CHECK(property.options.empty() != std::holds_alternative<Choice>(property.defaultValue()));
        CHECK((!property.isFeature() || property.starter != property.defaultValue()));
        CHECK(property.columns.empty() != std::holds_alternative<Rows>(property.defaultValue()));
        if (!property.columns.empty() && property.isFeature())
            CHECK(std::get<Rows>(property.starter.value()).at(0).size() == property.columns.size());
        CHECK(property.sentinel.empty() == (property.sentinelSource == Field()));
    }
}

TEST_CASE("the table has every numeric key of a plist") {
    for (const auto& [key, value] : flatFormat("plist").readKeys(cleanPlist())) {
        const std::string& name = key;
        INFO(name);
        CHECK((propertyWithPlistKey(key) != nullptr) == (value.kind != Scalar::Kind::String));
    }
}

TEST_CASE("no two rows share a field") {
    for (const Property& changed : properties()) {
        Value value = changed.defaultValue();
        std::vector<double> numbers = numbersOf(value);
        for (double& number : numbers) number = number == 0 ? 1 : 0;
        assignNumbers(value, numbers);
        if (!changed.columns.empty()) value = Rows{Row(changed.columns.size())};
        Layer layer;
        changed.set(layer, changed.starter.value_or(value));
        for (const Property& other : properties()) {
            INFO(changed.id, " and ", other.id);
            CHECK((other.get(layer) != other.defaultValue()) == (&other == &changed));
        }
    }
}

TEST_CASE("values read as words, with their units") {
    CHECK(describeValue(propertyWithId("lifespan"), Varied{1.5f, 0.25f}) == "1.5 ± 0.25 s");
    CHECK(describeValue(propertyWithId("duration"), kEndless) == "Endless");
    CHECK(describeValue(propertyWithId("blend"), kAdditiveBlend) == "Additive (770, 1)");
}

TEST_CASE("hex colours are read in the forms that people paste") {
    CHECK(parseHexColor("#FF8000") == Color{1, 128 / 255.f, 0, 1});
    CHECK(parseHexColor("f80") == Color{1, 8 / 15.f, 0, 1});
    for (const char* wrong : {"", "#12345", "ff80zz", "-f8000"}) CHECK(!parseHexColor(wrong));
}

TEST_CASE("every generated texture shows something, and fades out before its edge") {
    for (const TextureShape& shape : textureShapes()) {
        INFO(shape.label);
        const Texture texture = generateTexture(shape.defaults);
        const int side = texture.image->size.width;
        int strongest = 0;
        int atEdge = 0;
        for (int i = 0; i < side * side; ++i) {
            const int alpha = texture.image->rgba[static_cast<std::size_t>(i) * 4 + 3];
            strongest = std::max(strongest, alpha);
            if (i < side || i >= side * (side - 1) || i % side == 0 || i % side == side - 1)
                atEdge = std::max(atEdge, alpha);
        }
        CHECK(strongest > 128);
        CHECK(atEdge < 8);
    }
}
