#include "pack/maps/site.h"

#include <fmt/core.h>

#include "pack/maps/terrain.h"

namespace oiw::pack {

const Finish& Site::finish(const std::string& name, const Statement& use) const {
    const auto found = kit->finishes.find(name);
    if (found == kit->finishes.end()) use.fail(fmt::format("there is no finish '{}'", name));
    return found->second;
}

const Finish& Site::finishOf(const std::string& part, const Statement& use) const {
    if (style.empty()) use.fail("this needs a style: add 'style NAME' to it, or 'use NAME' before it");
    if (!has(part)) use.fail(fmt::format("this needs a style that has '{}'", part));
    return finish(style.at(part), use);
}

Site Site::inStyle(const std::string& name, const Statement& use) const {
    const auto found = kit->styles.find(name);
    if (found == kit->styles.end()) use.fail(fmt::format("there is no style '{}'", name));
    return {mason, kit, found->second, propScale};
}

bool Site::has(const std::string& part) const {
    const auto found = style.find(part);
    return found != style.end() && found->second != "none";
}

Vec3 Site::readPlace(Fields& fields) const {
    const std::vector<float> numbers = fields.leadingNumbers(2, 3);
    Vec3 place{numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
    if (numbers.size() == 2 && kit->ground != nullptr)
        place.z = kit->ground->heightAt(mason.frame().apply(place)) - mason.frame().origin.z;
    return place;
}

Bounds readCornerPair(Fields& fields, int dimensions) {
    const size_t count = 2 * static_cast<size_t>(dimensions);
    const std::vector<float> numbers = fields.leadingNumbers(count, count);
    Bounds box{Vec3{0}, Vec3{0}};
    for (int axis = 0; axis < dimensions; ++axis) {
        box.mins[axis] = numbers[axis];
        box.maxs[axis] = numbers[axis + dimensions];
        if (box.size()[axis] < 0.1F)
            fields.statement().fail("the second corner must lie beyond the first on each axis");
    }
    return box;
}

float readCompass(Fields& fields, std::string_view key) {
    const std::string name = fields.name(key).value_or("");
    float yaw = 0;
    for (const char* direction : {"east", "north", "west", "south"}) {
        if (name == direction) return yaw;
        yaw += 90;
    }
    fields.statement().fail(fmt::format("expected '{}' and north, south, east or west", key));
}

Mason facing(const Mason& mason, float yaw, Bounds& box) {
    const Axes axes = toAxes({.yaw = yaw});
    Bounds turned;
    turned.add(axes.toLocal(box.mins));
    turned.add(axes.toLocal(box.maxs));
    box = turned;
    return mason.within(Vec3{0}, yaw);
}

}  // namespace oiw::pack
