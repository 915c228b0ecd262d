#include "pack/paint/builtins.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "pack/paint/patterns.h"

namespace oiw::pack {
namespace {

const Plane& channelOf(const Value& value, size_t channel) {
    return value[value.size() == 1 ? 0 : channel];
}

const Plane& singlePlane(const BuiltinCall& call, size_t index) {
    if (call.arguments[index].size() != 1) {
        call.source->fail(fmt::format("value {} of '{}' must have one channel", index + 1, call.name));
    }
    return call.arguments[index].front();
}

float setting(const BuiltinCall& call, size_t index, float lowest, float highest) {
    const Plane& plane = singlePlane(call, index);
    const float* row = plane.row(0);
    const bool constant = plane.sameRows() && std::equal(row + 1, row + call.size.width, row);
    const bool inRange = *row >= lowest && *row <= highest;
    if (!constant || !inRange) {
        call.source->fail(fmt::format("value {} of '{}' must be a constant from {} to {}", index + 1,
                                      call.name, lowest, highest));
    }
    return *row;
}

int wholeSetting(const BuiltinCall& call, size_t index, int highest) {
    return floorToInt(setting(call, index, 1, static_cast<float>(highest)));
}

Size cellCounts(const BuiltinCall& call) {
    return {wholeSetting(call, 0, call.size.width), wholeSetting(call, 1, call.size.height)};
}

Value piecesValue(const Pieces& pieces) {
    return {pieces.edge, pieces.id, pieces.x, pieces.y};
}

template <auto Function, size_t... Index>
Value perTexel(const BuiltinCall& call) {
    const size_t channels = std::max({call.arguments[Index].size()...});
    if (((call.arguments[Index].size() != 1 && call.arguments[Index].size() != channels) || ...)) {
        call.source->fail(fmt::format("the values of '{}' differ in their number of channels", call.name));
    }
    Value result;
    for (size_t channel = 0; channel < channels; ++channel) {
        const auto inlined = [](auto... texels) { return Function(texels...); };
        result.push_back(mapPlanes(inlined, channelOf(call.arguments[Index], channel)...));
    }
    return result;
}

namespace texel {

float add(float a, float b) {
    return a + b;
}
float subtract(float a, float b) {
    return a - b;
}
float multiply(float a, float b) {
    return a * b;
}
float divide(float a, float b) {
    return a / b;
}
float lesser(float a, float b) {
    return a < b ? a : b;
}
float greater(float a, float b) {
    return a > b ? a : b;
}
float magnitude(float a) {
    return std::abs(a);
}
float whole(float a) {
    return static_cast<float>(floorToInt(a));
}
float fraction(float a) {
    return a - whole(a);
}
float root(float a) {
    return std::sqrt(greater(a, 0));
}
float length(float a, float b) {
    return std::sqrt((a * a) + (b * b));
}
float saturate(float a) {
    return clampTo(a, 0, 1);
}
float blend(float a, float b, float t) {
    return a + ((b - a) * saturate(t));
}
float vary(float a, float by, float amount) {
    return a * (1 + (by * amount));
}
float random(float a) {
    return hashToUnit(static_cast<uint32_t>(floorToInt(a * 16384)) * 0x2545F491U + 1U);
}

float smooth(float from, float to, float a) {
    const float t = saturate((a - from) / (to - from));
    return t * t * (3 - (2 * t));
}

}  // namespace texel

Value groupValues(const BuiltinCall& call) {
    Value result;
    for (size_t i = 0; i < call.arguments.size(); ++i) {
        result.push_back(singlePlane(call, i));
    }
    return result;
}

Value colourValue(const BuiltinCall& call) {
    Value result = groupValues(call);
    for (Plane& plane : result) {
        plane = mapPlanes([](float byte) { return byte / 255; }, plane);
    }
    return result;
}

Value noiseValue(const BuiltinCall& call) {
    const float persistence = call.arguments.size() > 3 ? setting(call, 3, 0, 2) : 0.5F;
    return {fractalNoise(call.size, cellCounts(call), wholeSetting(call, 2, 10), persistence, call.seed)};
}

Value grainValue(const BuiltinCall& call) {
    return {whiteNoise(call.size, call.seed)};
}

Value cellsValue(const BuiltinCall& call) {
    return piecesValue(voronoiCells(call.size, cellCounts(call), call.seed));
}

Value scatterValue(const BuiltinCall& call) {
    const ScatterSettings settings{wholeSetting(call, 0, 200'000), setting(call, 1, 1, 256),
                                   setting(call, 2, 1, 256), setting(call, 3, 0, 1)};
    return piecesValue(scatterEllipses(call.size, settings, call.seed));
}

Value blurValue(const BuiltinCall& call) {
    Value result;
    for (const Plane& plane : call.arguments[0]) {
        result.push_back(blur(plane, wholeSetting(call, 1, 256)));
    }
    return result;
}

Value sampleValue(const BuiltinCall& call) {
    Value result;
    for (const Plane& plane : call.arguments[0]) {
        result.push_back(sample(plane, singlePlane(call, 1), singlePlane(call, 2)));
    }
    return result;
}

Value outlineValue(const BuiltinCall& call) {
    if (call.arguments.size() % 2 != 0) {
        call.source->fail(fmt::format("'{}' takes pairs of coordinates", call.name));
    }
    std::vector<float> points;
    for (size_t i = 2; i < call.arguments.size(); ++i) {
        points.push_back(setting(call, i, -1e4F, 1e4F));
    }
    return {outlineDistance(singlePlane(call, 0), singlePlane(call, 1), points, call.name == "polygon")};
}

struct Builtin {
    std::string_view name;
    size_t fewestArguments;
    size_t mostArguments;
    Value (*function)(const BuiltinCall&);
};

constexpr auto builtins = std::to_array<Builtin>({
    {"+", 2, 2, perTexel<texel::add, 0, 1>},
    {"-", 2, 2, perTexel<texel::subtract, 0, 1>},
    {"*", 2, 2, perTexel<texel::multiply, 0, 1>},
    {"/", 2, 2, perTexel<texel::divide, 0, 1>},
    {"min", 2, 2, perTexel<texel::lesser, 0, 1>},
    {"max", 2, 2, perTexel<texel::greater, 0, 1>},
    {"abs", 1, 1, perTexel<texel::magnitude, 0>},
    {"floor", 1, 1, perTexel<texel::whole, 0>},
    {"fract", 1, 1, perTexel<texel::fraction, 0>},
    {"sqrt", 1, 1, perTexel<texel::root, 0>},
    {"length", 2, 2, perTexel<texel::length, 0, 1>},
    {"clamp", 1, 1, perTexel<texel::saturate, 0>},
    {"sin", 1, 1, perTexel<sineOfTurns, 0>},
    {"random", 1, 1, perTexel<texel::random, 0>},
    {"mix", 3, 3, perTexel<texel::blend, 0, 1, 2>},
    {"vary", 3, 3, perTexel<texel::vary, 0, 1, 2>},
    {"smooth", 3, 3, perTexel<texel::smooth, 0, 1, 2>},
    {"rgb", 3, 3, colourValue},
    {"pieces", 4, 4, groupValues},
    {"noise", 3, 4, noiseValue},
    {"grain", 0, 0, grainValue},
    {"cells", 2, 2, cellsValue},
    {"scatter", 4, 4, scatterValue},
    {"blur", 2, 2, blurValue},
    {"sample", 3, 3, sampleValue},
    {"line", 6, 256, outlineValue},
    {"polygon", 8, 256, outlineValue},
});

}  // namespace

std::optional<Value> callBuiltin(const BuiltinCall& call) {
    for (const Builtin& builtin : builtins) {
        if (builtin.name != call.name) continue;
        if (call.arguments.size() < builtin.fewestArguments ||
            call.arguments.size() > builtin.mostArguments) {
            call.source->fail(fmt::format("'{}' cannot take {} values", call.name, call.arguments.size()));
        }
        return builtin.function(call);
    }
    return std::nullopt;
}

}  // namespace oiw::pack
