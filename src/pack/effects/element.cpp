#include "pack/effects/element.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include "pack/effects/graphs.h"
#include "pack/models/fields.h"

namespace oiw::pack {
namespace {

using assets::ElementType;
using assets::Spread;
namespace element_flags = assets::element_flags;

// In the order of their enumerations.
constexpr auto elementTypeNames = std::to_array<std::string_view>(
    {"sprite", "flat", "tail", "trail", "cloud", "model", "light", "spot", "sound", "decal", "runner"});
constexpr auto motionFrameNames = std::to_array<std::string_view>({"world", "spawn", "effect", "outward"});

template <typename Choice>
Choice choiceNamed(std::span<const std::string_view> names, std::string_view word, const Statement& line) {
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) line.fail(fmt::format("there is no '{}'", word));
    return static_cast<Choice>(found - names.begin());
}

// `A`, or `A to B`.
Spread<float> rangeOf(Fields& fields, float unit = 1) {
    const float least = fields.leadingNumbers(1, 1)[0];
    return {least * unit, (fields.number("to", least) - least) * unit};
}

Spread<int> wholeRangeOf(Fields& fields, float unit) {
    const auto [least, spread] = rangeOf(fields, unit);
    if (least < 0 || spread < 0) fields.statement().fail("expected a rising range from 0 up");
    return {static_cast<int>(std::lround(least)), static_cast<int>(std::lround(spread))};
}

// `X Y Z`, and then `to X Y Z` or `vary X Y Z`.
Spread<Vec3> boxOf(Fields& fields) {
    const std::vector<float> numbers = fields.leadingNumbers(3, 3);
    const Vec3 least{numbers[0], numbers[1], numbers[2]};
    const Vec3 either = fields.vector("vary");
    return {least - either, fields.vector("to", least) - least + either * 2.0F};
}

std::array<Spread<float>, 3> eachAxisOf(Fields& fields, float unit) {
    const Spread<Vec3> box = boxOf(fields);
    const auto of = [&](int axis) { return Spread<float>{box.base[axis] * unit, box.spread[axis] * unit}; };
    return {of(0), of(1), of(2)};
}

Keys<float> keysOf(Fields& fields) {
    constexpr size_t mostNumbers = 75;
    return {fields.leadingNumbers(1, mostNumbers), fields.number("ease", 1, 0.1F, 50),
            fields.number("vary", 0, 0, 1)};
}

Keys<Vec3> coloursOf(Fields& fields) {
    const Keys<float> numbers = keysOf(fields);
    if (numbers.values.size() % 3 != 0) fields.statement().fail("a colour has three numbers");
    Keys<Vec3> colours{{}, numbers.ease, numbers.vary};
    for (size_t index = 0; index < numbers.values.size(); index += 3)
        colours.values.emplace_back(numbers.values[index], numbers.values[index + 1],
                                    numbers.values[index + 2]);
    return colours;
}

// Blades that cross on the path, so that it has some width from every side.
assets::Trail trailOf(Fields& fields) {
    const int blades = fields.count("blades", 2, 1, 8);
    std::vector<assets::TrailVertex> vertices;
    std::vector<uint16_t> indices;
    for (int end = 0; end < 2 * blades; ++end) {
        const int blade = end / 2;
        const float angle = 180 * static_cast<float>(blade) / static_cast<float>(blades);
        const Vec2 way{cosDegrees(angle), sinDegrees(angle)};
        indices.push_back(static_cast<uint16_t>(end));
        vertices.push_back({end % 2 == 0 ? way : -way, {-way.y, way.x}, static_cast<float>(end % 2)});
    }
    return {.scrollTime = static_cast<int>(fields.number("scroll", 0) * 1000),
            .repeatDistance = fields.count("repeat", 256, 1, 10000),
            .splitDistance = fields.count("split", 64, 1, 10000),
            .vertices = base::Bulk{std::move(vertices)},
            .indices = base::Bulk{std::move(indices)}};
}

class ElementReader {
public:
    ElementReader(const Statement& source, std::vector<Reference>& references) : references_{references} {
        element_ = {.type = choiceNamed<ElementType>(elementTypeNames, source.keyword, source),
                    .flags = element_flags::spawnsInEffectAxes,
                    .count = {1},
                    .life = {1000},
                    .frame = assets::MotionFrame::Spawn};
        readVisuals(source);
        for (const Statement& line : source.children) {
            const bool isNamed =
                line.keyword == "moves" || line.keyword == "emits" || line.keyword.starts_with("on_");
            Fields fields{line, isNamed ? 1U : 0U};
            if (!readTiming(line, fields) && !readPlace(line, fields) && !readMotion(line, fields) &&
                !readLook(line, fields) && !readChildren(line, fields))
                line.fail(fmt::format("an element has no '{}'", line.keyword));
            fields.finish();
        }
        if (element_.type == ElementType::Trail) {
            if (element_.trail.indices.empty()) source.fail("a trail needs its 'shape'");
            element_.frame = assets::MotionFrame::World;
            loop(1, endless);
        }
        if (element_.frame == assets::MotionFrame::Offset &&
            element_.offsetShape == assets::OffsetShape::None)
            source.fail("what moves outward needs a 'ball' or a 'ring'");
        sampleGraphs(motion_, look_, element_);
    }

    assets::EffectElement take() { return std::move(element_); }

private:
    void readVisuals(const Statement& source) {
        constexpr size_t mostVisuals = 32;
        const ElementType type = element_.type;
        if (type == ElementType::OmniLight || type == ElementType::SpotLight) {
            source.expectArguments(0);
            element_.visuals.emplace_back();
            return;
        }
        if (source.arguments.empty() || source.arguments.size() > mostVisuals)
            source.fail("expected from 1 to 32 names to choose from");
        for (const std::string& name : source.arguments) {
            element_.visuals.insert(element_.visuals.end(), type == ElementType::Decal ? 2 : 1, name);
            if (type == ElementType::Sound) continue;
            references_.emplace_back(type == ElementType::Model    ? "xmodel"
                                     : type == ElementType::Runner ? "fx"
                                                                   : "material",
                                     name, source);
        }
    }

    void loop(int interval, int times) {
        element_.role = assets::ElementRole::Looping;
        element_.interval = interval;
        element_.count = {times};
    }

    bool readTiming(const Statement& line, Fields& fields) {
        if (line.keyword == "count") {
            element_.role = assets::ElementRole::OneShot;
            element_.count = wholeRangeOf(fields, 1);
        } else if (line.keyword == "every") {
            const int interval = std::max(wholeRangeOf(fields, 1000).base, 1);
            const int times = fields.count("times", 0, 0, 10000);
            loop(interval, times > 0 ? times : endless);
        } else if (line.keyword == "delay") {
            element_.delay = wholeRangeOf(fields, 1000);
        } else if (line.keyword == "life") {
            element_.life = wholeRangeOf(fields, 1000);
        } else if (line.keyword == "within") {
            element_.spawnRange = {0, rangeOf(fields).base};
        } else {
            return false;
        }
        return true;
    }

    bool readPlace(const Statement& line, Fields& fields) {
        if (line.keyword == "at") {
            element_.origin = eachAxisOf(fields, 1);
            element_.flags &= ~element_flags::spawnsInEffectAxes;
            if (!fields.flag("upright")) element_.flags |= element_flags::spawnsInEffectAxes;
        } else if (line.keyword == "ball" || line.keyword == "ring") {
            element_.offsetShape =
                line.keyword == "ball" ? assets::OffsetShape::Sphere : assets::OffsetShape::Cylinder;
            element_.offsetRadius = rangeOf(fields);
            const std::vector<float> height = fields.numbers("height", 2, 2);
            if (!height.empty()) element_.offsetHeight = {height[0], height[1] - height[0]};
        } else if (line.keyword == "moves") {
            element_.frame = choiceNamed<assets::MotionFrame>(motionFrameNames, line.word(0), line);
        } else if (line.keyword == "turn") {
            element_.angles = eachAxisOf(fields, glm::radians(1.0F));
        } else if (line.keyword == "rotation") {
            element_.rotation = rangeOf(fields, glm::radians(1.0F));
            element_.flags |= element_.type == ElementType::Runner ? element_flags::runnerTurnsAtRandom : 0;
        } else {
            return false;
        }
        return true;
    }

    bool readMotion(const Statement& line, Fields& fields) {
        if (line.keyword == "speed") {
            motion_.speed = boxOf(fields);
        } else if (line.keyword == "drag") {
            motion_.drag = std::max(rangeOf(fields).base, 0.0F);
        } else if (line.keyword == "wind") {
            motion_.wind = boxOf(fields);
        } else if (line.keyword == "sway") {
            motion_.sway = boxOf(fields);
            motion_.swings = fields.number("times", 2, 0, 6);
        } else if (line.keyword == "gravity") {
            element_.gravity = rangeOf(fields);
        } else if (line.keyword == "bounce") {
            element_.bounce = rangeOf(fields);
            element_.flags |= element_flags::collides;
            const float radius = fields.number("radius", 0, 0);
            element_.hull = {Vec3{-radius}, Vec3{radius}};
        } else if (line.keyword == "dies_on_touch") {
            element_.flags |= element_flags::collides | element_flags::diesOnTouch;
        } else if (line.keyword == "spin") {
            look_.spin = rangeOf(fields);
        } else if (line.keyword == "tumble") {
            element_.angularVelocity = eachAxisOf(fields, glm::radians(0.001F));
        } else {
            return false;
        }
        return true;
    }

    bool readLook(const Statement& line, Fields& fields) {
        const std::string& word = line.keyword;
        if (word == "size" || word == "length" || word == "scale" || word == "alpha") {
            (word == "size"     ? look_.size
             : word == "length" ? look_.length
             : word == "scale"  ? look_.scale
                                : look_.alpha) = keysOf(fields);
        } else if (word == "colour") {
            look_.colour = coloursOf(fields);
        } else if (word == "lit") {
            element_.lightingFraction = std::min(wholeRangeOf(fields, 255).base, 255);
        } else if (word == "near" || word == "far") {
            (word == "near" ? element_.fadeOutRange : element_.fadeInRange) = rangeOf(fields);
        } else if (word == "flicker") {
            element_.atlas.framesPerSecond = std::min(wholeRangeOf(fields, 1).base, 255);
        } else if (word == "shape" && element_.type == ElementType::Trail) {
            element_.trail = trailOf(fields);
        } else {
            return false;
        }
        return true;
    }

    bool readChildren(const Statement& line, Fields& fields) {
        if (line.keyword == "on_impact") {
            element_.effectOnImpact = line.word(0);
        } else if (line.keyword == "on_death") {
            element_.effectOnDeath = line.word(0);
        } else if (line.keyword == "emits") {
            element_.effectEmitted = line.word(0);
            element_.emitDistance = {fields.number("every", 16, 1)};
        } else {
            return false;
        }
        references_.emplace_back("fx", line.word(0), line);
        return true;
    }

    std::vector<Reference>& references_;
    assets::EffectElement element_;
    MotionSource motion_;
    LookSource look_;
};

}  // namespace

assets::EffectElement readElement(const Statement& source, std::span<const assets::Material> materials,
                                  std::vector<Reference>& references) {
    assets::EffectElement element = ElementReader{source, references}.take();
    const auto material = std::ranges::find(materials, element.visuals.front(), &assets::Material::name);
    if (material != materials.end()) {
        element.atlas.start = assets::Atlas::Start::Random;
        element.atlas.columnBits = std::countr_zero(material->atlasColumns);
        element.atlas.rowBits = std::countr_zero(material->atlasRows);
        element.atlas.cellCount = material->atlasColumns * material->atlasRows;
    }
    return element;
}

}  // namespace oiw::pack
