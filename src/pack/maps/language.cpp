#include "pack/maps/language.h"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "base/random.h"
#include "base/text.h"
#include "formats/text/config.h"
#include "mapc/layout.h"
#include "mapc/tools.h"
#include "pack/maps/scripts.h"
#include "pack/maps/shapes.h"
#include "pack/maps/terrain.h"
#include "pack/templates.h"

namespace oiw::pack {
namespace {

constexpr size_t maxMapSteps = 200'000;
constexpr size_t maxMapPieces = 60'000;  // brushes, patches and entities
constexpr size_t maxMapTerrains = 4;

constexpr std::array buildingParts{"wall",    "inside",       "trim",  "corner",  "plinth", "frame",
                                   "shutter", "open_shutter", "floor", "ceiling", "deck",   "steps",
                                   "tiles",   "beams",        "dado",  "joists",  "lit"};

// A statement that a template made has "FILE:LINE: in FILE" for its file.
int outermostLine(const Statement& statement) {
    const std::string_view call = std::string_view{statement.file}.substr(0, statement.file.find(": in "));
    return base::parseInt(call.substr(call.rfind(':') + 1)).value_or(statement.line);
}

class MapDesigner {
public:
    MapDesigner(const std::string& name, Catalogue catalogue)
        : design_{.name = name,
                  .source = {.name = name,
                             .entities = {{.keys = {{{"classname", "worldspawn"}, {"northyaw", "90"}}}}}}},
          kit_{.catalogue = std::move(catalogue)} {}

    mapc::Design design(std::span<const Statement> sources) {
        if (!sources.empty()) design_.source.name = sources.back().file;
        runBlock(expandTemplates(sources), {Mason{design_.source}, &kit_});
        design_.playArea = kit_.playArea;
        design_.scripts = writeMapScripts(design_.name, mood_);
        return std::move(design_);
    }

private:
    struct Footprint {
        Transform fromWorld;
        Vec2 mins;
        Vec2 maxs;

        bool covers(Vec2 place) const {
            const Vec2 local{fromWorld.apply({place, 0})};
            return glm::clamp(local, mins, maxs) == local;
        }
    };

    void runBlock(std::span<const Statement> block, Site site) {
        for (const Statement& statement : block) {
            spend(statement);
            site.mason = site.mason.onLine(outermostLine(statement));
            if (statement.keyword == "use") {
                statement.expectArguments(1);
                site = site.inStyle(statement.word(0), statement);
            } else {
                run(statement, site);
            }
        }
    }

    void run(const Statement& statement, const Site& site) {
        struct Keyword {
            std::string_view word;
            size_t positional;
            void (MapDesigner::*run)(Fields&, const Site&);
        };
        static constexpr auto keywords = std::to_array<Keyword>({
            {"finish", 2, &MapDesigner::defineFinish},
            {"style", 1, &MapDesigner::defineStyle},
            {"daylight", 0, &MapDesigner::setDaylight},
            {"sky", 1, &MapDesigner::setSky},
            {"fog", 0, &MapDesigner::setFog},
            {"vision", 0, &MapDesigner::setVision},
            {"teams", 1, &MapDesigner::setTeams},
            {"ambience", 1, &MapDesigner::setAmbience},
            {"effect", 1, &MapDesigner::placeEffect},
            {"part", 1, &MapDesigner::runPart},
            {"bounds", 0, &MapDesigner::setBounds},
            {"terrain", 1, &MapDesigner::layTerrain},
            {"at", 0, &MapDesigner::runAt},
            {"row", 1, &MapDesigner::runRow},
            {"scatter", 0, &MapDesigner::runScatter},
        });
        const MapShape* shape = findMapShape(statement.keyword);
        const auto* own = std::find_if(keywords.begin(), keywords.end(),
                                       [&](const Keyword& each) { return each.word == statement.keyword; });
        if (shape == nullptr && own == keywords.end())
            statement.fail(fmt::format("a map has no '{}'", statement.keyword));
        Fields fields{statement, shape != nullptr ? shape->positional : own->positional};
        shape != nullptr ? shape->lay(fields, site) : (this->*own->run)(fields, site);
        fields.finish();
        if (statement.keyword == "building") {
            footprints_.push_back({site.mason.frame().inverse(),
                                   {statement.number(0), statement.number(1)},
                                   {statement.number(2), statement.number(3)}});
        }
    }

    void spend(const Statement& statement, size_t steps = 1) {
        steps_ += steps;
        const std::vector<formats::map::Entity>& entities = design_.source.entities;
        if (steps_ > maxMapSteps) statement.fail(fmt::format("the map takes over {} steps", maxMapSteps));
        if (entities.size() + entities[0].brushes.size() + entities[0].patches.size() > maxMapPieces)
            statement.fail(fmt::format("the map has over {} brushes, patches and entities", maxMapPieces));
    }

    void defineFinish(Fields& fields, const Site& /*site*/) {
        const Statement& statement = fields.statement();
        const std::string& material = statement.word(1);
        if (!mapc::findTool(material) && !kit_.catalogue.hasMaterial(material))
            statement.fail(fmt::format("there is no material '{}'", material));
        const Finish finish{material, fields.number("inches", 128, 1), fields.number("turn", 0)};
        if (!kit_.finishes.emplace(statement.word(0), finish).second)
            statement.fail("there is already a finish of this name");
    }

    void defineStyle(Fields& fields, const Site& site) {
        const Statement& statement = fields.statement();
        const std::optional<std::string> base = fields.name("from");
        BuildingStyle style = base ? site.inStyle(*base, statement).style : BuildingStyle{};
        for (const Statement& part : statement.children) {
            part.expectArguments(1);
            if (std::find(buildingParts.begin(), buildingParts.end(), part.keyword) == buildingParts.end())
                part.fail(fmt::format("a style has no '{}'", part.keyword));
            if (part.word(0) != "none") site.finish(part.word(0), part);
            style[part.keyword] = part.word(0);
        }
        if (!kit_.styles.emplace(statement.word(0), style).second)
            statement.fail("there is already a style of this name");
    }

    // The worldspawn has no key for the sky's light: that is what the sun lacks of the whole, as energy.
    void setDaylight(Fields& fields, const Site& /*site*/) {
        const auto colour = [&](std::string_view key) {
            return glm::clamp(fields.vector(key), 0.001F, 2.0F);
        };
        const auto peak = [](Vec3 light) { return std::max({light.r, light.g, light.b}); };
        const Vec3 sun = colour("sun");
        const Vec3 sky = colour("sky");
        const Vec3 ambient = colour("ambient");
        const Vec3 diffuse = glm::sqrt(sun * sun + sky * sky) - sun;
        const float strength = peak(sun) + peak(diffuse);
        assets::Entity& world = design_.source.entities[0].keys;
        mapc::setKey(world, "suncolor", sun);
        mapc::setKey(world, "sundiffusecolor", diffuse);
        mapc::setKey(world, "_color", ambient);
        mapc::setKey(world, "sundirection",
                     Vec3{-fields.number("height", 45, 0, 90), fields.number("yaw", 0), 0});
        for (const auto& [key, value] : {std::pair{"sunlight", strength + peak(ambient)},
                                         {"ambient", peak(ambient)},
                                         {"diffusefraction", peak(diffuse) / strength},
                                         {"radiosityscale", fields.number("bounce", 1, 0, 4)}})
            mapc::setKey(world, key, fmt::format("{:.3f}", value));
    }

    void setSky(Fields& fields, const Site& /*site*/) {
        const std::string& name = fields.statement().word(0);
        if (!kit_.catalogue.hasSky(name)) fields.statement().fail(fmt::format("there is no sky '{}'", name));
        design_.skyImage = "oiw_" + name;
    }

    void setFog(Fields& fields, const Site& /*site*/) {
        mood_.fog = {fields.number("start", 0, 0), fields.number("halfway", 4000, 1),
                     fields.vector("colour", Vec3{0.7F})};
    }

    void setVision(Fields& fields, const Site& /*site*/) {
        for (const Statement& setting : fields.statement().children) {
            const size_t count = formats::numbersInVisionSetting(setting.keyword);
            if (count == 0) setting.fail(fmt::format("a vision has no '{}'", setting.keyword));
            setting.expectArguments(count);
            for (size_t index = 0; index < count; ++index) setting.number(index);
        }
        mood_.vision = keysOf(fields.statement());
    }

    void setTeams(Fields& fields, const Site& /*site*/) {
        mood_.teams = fields.statement().word(0);
        if (mood_.teams != "desert" && mood_.teams != "urban" && mood_.teams != "woodland")
            fields.statement().fail("the teams are desert, urban or woodland");
    }

    // It goes into a script, between quotes.
    static std::string assetName(const Statement& statement, const std::string& name) {
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") != std::string::npos)
            statement.fail(fmt::format("'{}' is no asset's name", name));
        return name;
    }

    void setAmbience(Fields& fields, const Site& /*site*/) {
        mood_.ambience = assetName(fields.statement(), fields.statement().word(0));
    }

    void placeEffect(Fields& fields, const Site& site) {
        const Statement& statement = fields.statement();
        const Vec3 place = site.readPlace(fields);
        const Transform frame = site.mason.within(place, fields.number("turn", 0)).frame();
        mood_.effects.push_back({assetName(statement, statement.word(0)),
                                 frame.origin,
                                 {fields.number("pitch", -90, -90, 90), toAngles(frame.axes.forward).yaw},
                                 assetName(statement, fields.name("sound").value_or(""))});
    }

    // An entity made of the shapes in its block. With `pivot` its origin is its place, and else its middle.
    void runPart(Fields& fields, const Site& site) {
        const Statement& statement = fields.statement();
        assets::Entity keys{{{"angles", "0 0 0"}}};
        std::vector<Statement> shapes;
        for (const Statement& child : statement.children) {
            if (child.keyword != "key") {
                shapes.push_back(child);
                continue;
            }
            child.expectArguments(2);
            keys.fields.emplace_back(assetName(child, child.word(0)), assetName(child, child.word(1)));
        }
        Site inner = site;
        const Vec3 place = site.readPlace(fields);
        inner.mason =
            site.mason.within(place, fields.number("turn", 0)).entity(statement.word(0), std::move(keys));
        if (fields.flag("pivot")) inner.mason.box({"origin"}, {Vec3{-4}, Vec3{4}});
        runBlock(shapes, inner);
    }

    // Unseen walls around the box, and a square minimap that holds it.
    void setBounds(Fields& fields, const Site& site) {
        constexpr float wall = 64;
        const Bounds area = kit_.playArea = readCornerPair(fields);
        for (int axis = 0; axis < 2; ++axis) {
            Bounds before{area.mins - wall, area.maxs + Vec3{wall, wall, 1024}};
            Bounds after = before;
            before.maxs[axis] = area.mins[axis];
            after.mins[axis] = area.maxs[axis];
            for (const Bounds& side : {before, after}) site.mason.box({"clip_player"}, side);
            const float reach =
                (std::max(area.size().x, area.size().y) / 2 + 2 * wall) * (axis == 0 ? -1.0F : 1.0F);
            site.mason.within(area.centre() + Vec3{reach, reach, 0})
                .entity("script_origin", {{{"targetname", "minimap_corner"}}});
        }
    }

    void layTerrain(Fields& fields, const Site& site) {
        if (terrains_.size() == maxMapTerrains)
            fields.statement().fail(fmt::format("over {} terrains", maxMapTerrains));
        if (kit_.playArea.empty()) fields.statement().fail("'bounds' must come before the terrain");
        kit_.ground = &terrains_.emplace_back(fields);
        kit_.ground->lay(adjusted(fields, site));
    }

    static Site adjusted(Fields& fields, Site site) {
        if (fields.flag("ghost")) site.mason = site.mason.ghostly();
        if (const float inches = fields.number("texels", 0, 4, 1024); inches > 0)
            site.mason = site.mason.withTexels(inches);
        return site;
    }

    void runAt(Fields& fields, const Site& site) {
        const Vec3 place = site.readPlace(fields);
        Site inner = adjusted(fields, site);
        inner.mason = inner.mason.within(place, fields.number("turn", 0));
        runBlock(fields.statement().children, inner);
    }

    void runRow(Fields& fields, const Site& site) {
        const int count = fields.statement().integer(0, 1, 256);
        const Vec3 step = fields.vector("step");
        for (int index = 0; index < count; ++index) {
            spend(fields.statement());
            Site inner = site;
            inner.mason = site.mason.within(step * static_cast<float>(index));
            runBlock(fields.statement().children, inner);
        }
    }

    // In the world's frame. It keeps `apart` from every entity so far, and off buildings, plots and paths.
    void runScatter(Fields& fields, const Site& site) {
        constexpr int triesForEach = 12;
        const Statement& statement = fields.statement();
        const Bounds area = readCornerPair(fields, 2);
        const int count = fields.count("count", 1, 1, 4096);
        const float apart = fields.number("apart", 0, 0);
        const float lowest = fields.number("above", -Fields::largestNumber);
        const float highest = fields.number("below", Fields::largestNumber);
        const float steepest = fields.number("slope", 0.6F, 0);
        const float size = fields.number("scale", 1, 0.1F, 10);
        const bool isAnywhere = fields.flag("anywhere");
        if (kit_.ground == nullptr) statement.fail("a terrain must come before this");

        std::vector<Vec2> taken;
        for (const formats::map::Entity& entity : design_.source.entities) {
            if (apart > 0) taken.emplace_back(entity.keys.origin());
        }
        base::Random random{
            static_cast<uint64_t>(static_cast<int64_t>(area.mins.x * 31 + area.maxs.y * 7 + apart)) + count};
        for (int tries = 0, placed = 0; placed < count && tries < count * triesForEach; ++tries) {
            spend(statement, 1 + (taken.size() + footprints_.size()) / 256);
            const Vec2 place{random.between(area.mins.x, area.maxs.x),
                             random.between(area.mins.y, area.maxs.y)};
            const float height = kit_.ground->heightAt(place);
            const auto crowds = [&](Vec2 other) { return glm::distance(other, place) < apart; };
            const auto covers = [&](const Footprint& footprint) { return footprint.covers(place); };
            if (height < lowest || height > highest || kit_.ground->slopeAt(place) > steepest ||
                (!isAnywhere && kit_.ground->isKeptClear(place)) ||
                std::any_of(taken.begin(), taken.end(), crowds) ||
                std::any_of(footprints_.begin(), footprints_.end(), covers))
                continue;
            Site inner = site;
            inner.mason = site.mason.within({place, height}, random.between(0, 360));
            inner.propScale = size * random.between(0.8F, 1.25F);
            runBlock(statement.children, inner);
            if (apart > 0) taken.push_back(place);
            ++placed;
        }
    }

    mapc::Design design_;
    Kit kit_;
    MapMood mood_;
    std::deque<Terrain> terrains_;
    std::vector<Footprint> footprints_;
    size_t steps_ = 0;
};

}  // namespace

mapc::Design designMap(const std::string& name, std::span<const Statement> sources, Catalogue catalogue) {
    return MapDesigner{name, std::move(catalogue)}.design(sources);
}

}  // namespace oiw::pack
