#include "pack/maps/shapes.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "pack/maps/building.h"

namespace oiw::pack {
namespace {

const Finish& ownFinish(const Fields& fields, const Site& site) {
    return site.finish(fields.statement().word(0), fields.statement());
}

std::string wordsOf(Vec3 vector) {
    return fmt::format("{:.3f} {:.3f} {:.3f}", vector.x, vector.y, vector.z);
}

// Reads `X0 Y0 Z0 X1 Y1 Z1`.
std::pair<Vec3, Vec3> readEnds(Fields& fields) {
    const std::vector<float> ends = fields.leadingNumbers(6, 6);
    const std::pair<Vec3, Vec3> points{{ends[0], ends[1], ends[2]}, {ends[3], ends[4], ends[5]}};
    if (glm::distance(points.first, points.second) < 0.1F)
        fields.statement().fail("its ends are in one place");
    return points;
}

Bounds ownModelBounds(const Fields& fields, const Site& site) {
    const std::string& name = fields.statement().word(0);
    const std::optional<Bounds> bounds = site.kit->catalogue.boundsOfModel(name);
    if (!bounds) fields.statement().fail(fmt::format("there is no prop '{}'", name));
    return *bounds;
}

void layMapBox(Fields& fields, const Site& site) {
    const Bounds box = readCornerPair(fields);
    const Vec3 size = box.size();
    BoxStyle style{.bevel = fields.number("bevel", 0, 0, std::min({size.x / 2, size.y / 2, size.z}))};
    if (const auto top = fields.name("top")) style.top = &site.finish(*top, fields.statement());
    site.mason.box(ownFinish(fields, site), box, style);
    if (fields.flag("mantle"))
        site.mason.box(site.finish("mantle_on", fields.statement()),
                       {{box.mins.x, box.mins.y, box.maxs.z - 2}, box.maxs + Vec3{0, 0, 1}});
}

void layRamp(Fields& fields, const Site& site) {
    Bounds box = readCornerPair(fields);
    const Mason mason = facing(site.mason, readCompass(fields, "rise"), box);
    mason.ramp(ownFinish(fields, site), box);
}

void layStairs(Fields& fields, const Site& site) {
    Bounds box = readCornerPair(fields);
    const Mason mason = facing(site.mason, readCompass(fields, "rise"), box);
    mason.stairs(ownFinish(fields, site), box, !fields.flag("open"));
    const std::optional<std::string> rail = fields.name("rail");
    if (!rail) return;
    const Finish& finish = site.finish(*rail, fields.statement());
    for (const float y : {box.mins.y, box.maxs.y}) {
        const Vec3 foot{box.mins.x + 4, y, box.mins.z + 2};
        const Vec3 head{box.maxs.x - 4, y, box.maxs.z - 4};
        const Vec3 hand{0, 0, 40};
        mason.ghostly().rod(finish, foot + hand, head + hand, Vec2{1.2F}, 4);
        mason.ghostly().rod(finish, foot, head, Vec2{3}, 4);
        for (const Vec3 post : {foot, (foot + head) / 2.0F, head})
            mason.ghostly().rod(finish, post, post + hand, Vec2{1}, 4);
    }
}

void layRod(Fields& fields, const Site& site) {
    const auto [from, to] = readEnds(fields);
    const float radius = fields.number("radius", 1, 0.1F);
    site.mason.rod(ownFinish(fields, site), from, to, {radius, fields.number("taper", radius, 0.1F)},
                   fields.count("sides", 4, 3, 32));
}

void layDome(Fields& fields, const Site& site) {
    const Vec3 centre = site.readPlace(fields);
    const float radius = fields.number("radius", 64, 4);
    site.mason.dome(ownFinish(fields, site), centre, radius, fields.number("height", radius, 4));
}

// A thin slab whose top runs from the box's lower edge to its upper one.
void laySlope(Fields& fields, const Site& site) {
    Bounds box = readCornerPair(fields);
    const Mason mason = facing(site.mason, readCompass(fields, "rise"), box).within(Vec3{0}, -90);
    std::vector<Facet> facets =
        facetsOf(ownFinish(fields, site), {{-box.maxs.y, box.mins.x, 0}, {-box.mins.y, box.maxs.x, 0}});
    const Vec3 up{0, -box.size().z, box.size().x};
    facets[4].outward = -up;
    facets[4].point = {0, box.mins.x, box.mins.z - fields.number("thick", 2, 0.2F)};
    facets[5].outward = up;
    facets[5].point = {0, box.mins.x, box.mins.z};
    mason.solid(facets);
}

// Its foot is against a wall, which it is climbed `facing`.
void layLadder(Fields& fields, const Site& site) {
    constexpr float rungSpacing = 14;
    const Vec3 foot = site.readPlace(fields);
    const Mason mason = site.mason.within(foot, readCompass(fields, "facing"));
    const float height = fields.number("height", 128, rungSpacing, 2048);
    const Finish& finish = ownFinish(fields, site);
    for (const float side : {-12.0F, 10.0F})
        mason.ghostly().box(finish, {{-8, side, 0}, {-5, side + 2, height + 20}});
    for (int rung = 1; rung <= static_cast<int>(height / rungSpacing); ++rung) {
        const float z = rungSpacing * static_cast<float>(rung);
        mason.ghostly().box(finish, {{-7.2F, -10, z - 1.4F}, {-5.8F, 10, z}});
    }
    mason.box(site.finish("ladder", fields.statement()), {{-8, -12, 0}, {0, 12, height}});
}

// Flat on the ground, or on a wall that looks `facing`.
void layDecal(Fields& fields, const Site& site) {
    const Vec3 centre = site.readPlace(fields);
    const Vec2 size = fields.extent("size", 2);
    const bool isFlat = fields.flag("flat");
    site.mason.within(centre, isFlat ? fields.number("turn", 0) : readCompass(fields, "facing"))
        .picture(ownFinish(fields, site), size, !isFlat);
}

// It is lit from just above itself, where it casts no shadow of its own.
void layProp(Fields& fields, const Site& site) {
    constexpr float tallerThanRooms = 120;
    const Bounds bounds = ownModelBounds(fields, site);
    const Vec3 place = site.readPlace(fields);
    const Mason mason = site.mason.within(place, fields.number("turn", 0));
    const float scale = fields.number("scale", 1, 0.05F, 20) * site.propScale;
    const Vec3 litAt = fields.vector(
        "lit", {Vec2{bounds.centre()}, bounds.maxs.z + (bounds.maxs.z > tallerThanRooms ? 64.0F : 8.0F)});
    mason.entity("misc_model", {{{"model", fields.statement().word(0)},
                                 {"modelscale", fmt::format("{:.3f}", scale)},
                                 {"lightingoffset", wordsOf(litAt)}}});
    if (const auto clip = fields.name("solid"))
        mason.box(site.finish(*clip, fields.statement()), {bounds.mins * scale, bounds.maxs * scale});
}

void layLoose(Fields& fields, const Site& site) {
    ownModelBounds(fields, site);
    const Vec3 place = site.readPlace(fields);
    assets::Entity keys{
        {{"model", fields.statement().word(0)}, {"physpreset", fields.name("physics").value_or("")}}};
    if (const auto effect = fields.name("breaks"))
        keys.fields.insert(keys.fields.end(),
                           {{"type", "destruct"}, {"health", "1"}, {"destroyefx", *effect}});
    site.mason.within(place, fields.number("turn", 0)).entity("dyn_model", std::move(keys));
}

// A model that runs along +x from its origin, such as a wire, scaled to reach from one point to another.
void laySpan(Fields& fields, const Site& site) {
    const float length = std::max(ownModelBounds(fields, site).maxs.x, 1.0F);
    const auto [from, to] = readEnds(fields);
    const Angles angles = toAngles(site.mason.frame().axes.toWorld(to - from));
    site.mason.within(from).entity("misc_model",
                                   {{{"model", fields.statement().word(0)},
                                     {"modelscale", fmt::format("{:.3f}", glm::distance(from, to) / length)},
                                     {"angles", wordsOf({angles.pitch, angles.yaw, 0})}}});
}

// With a `cone` it shines down.
void layLight(Fields& fields, const Site& site) {
    const Mason mason = site.mason.within(site.readPlace(fields));
    assets::Entity keys{{{"_color", wordsOf(fields.vector("colour", {1, 0.86F, 0.66F}))},
                         {"radius", fmt::format("{}", fields.number("radius", 300, 1))},
                         {"intensity", fmt::format("{}", fields.number("strength", 1, 0))}}};
    if (const float cone = fields.number("cone", 0, 10, 360); cone > 0) {
        const std::string target = fmt::format("below {}", wordsOf(mason.frame().origin));
        keys.fields.insert(keys.fields.end(), {{"target", target},
                                               {"fov_outer", fmt::format("{}", cone)},
                                               {"fov_inner", fmt::format("{}", cone / 2)},
                                               {"exponent", "1"}});
        mason.within({0, 0, -32}).entity("info_null", {{{"targetname", target}}});
    }
    mason.entity("light", std::move(keys));
}

void layEntity(Fields& fields, const Site& site) {
    const Statement& use = fields.statement();
    assets::Entity keys = keysOf(use);
    const Vec3 place = site.readPlace(fields);
    const Mason mason = site.mason.within(place, fields.number("turn", 0));
    if (const float pitch = fields.number("pitch", 0, -90, 90); pitch != 0)
        keys.fields.emplace_back("angles", wordsOf({pitch, toAngles(mason.frame().axes.forward).yaw, 0}));
    const std::vector<float> size = fields.numbers("volume", 3, 3);
    // Its brushes are turned already.
    if (!size.empty()) keys.fields.emplace_back("angles", "0 0 0");
    const Mason inside = mason.entity(use.word(0), std::move(keys));
    if (size.empty()) return;
    inside.box(site.finish(use.word(0).starts_with("trigger") ? "trigger" : "solid", use),
               {{-size[0] / 2, -size[1] / 2, 0}, {size[0] / 2, size[1] / 2, size[2]}});
}

constexpr auto mapShapes = std::to_array<MapShape>({
    {"box", 1, layMapBox},
    {"ramp", 1, layRamp},
    {"stairs", 1, layStairs},
    {"slope", 1, laySlope},
    {"rod", 1, layRod},
    {"dome", 1, layDome},
    {"span", 1, laySpan},
    {"ladder", 1, layLadder},
    {"decal", 1, layDecal},
    {"building", 0, layBuilding},
    {"wall", 0, layWall},
    {"prop", 1, layProp},
    {"loose", 1, layLoose},
    {"light", 0, layLight},
    {"entity", 1, layEntity},
});

}  // namespace

assets::Entity keysOf(const Statement& block) {
    assets::Entity keys;
    for (const Statement& child : block.children) {
        std::string value = child.word(0);
        for (const std::string& word : std::span{child.arguments}.subspan(1)) value += ' ' + word;
        if ((child.keyword + value).find_first_of("\"\r\n") != std::string::npos)
            child.fail("a key cannot hold a quote or a line break");
        keys.fields.emplace_back(base::toLower(child.keyword), std::move(value));
    }
    return keys;
}

const MapShape* findMapShape(std::string_view keyword) {
    for (const MapShape& shape : mapShapes) {
        if (shape.keyword == keyword) return &shape;
    }
    return nullptr;
}

}  // namespace oiw::pack
