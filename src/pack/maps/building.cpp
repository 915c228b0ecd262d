#include "pack/maps/building.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/random.h"
#include "pack/maps/facade.h"
#include "pack/maps/terrain.h"

namespace oiw::pack {
namespace {

constexpr float wallThickness = 12;
constexpr float slabThickness = 8;
constexpr size_t maxFlights = 16;
constexpr float floorLift = 2;  // above the ground outside

constexpr std::array sideNames{"south", "east", "north", "west"};

struct StairFlight {
    Bounds box;
    float yaw = 0;
    int storey = 0;
};

// What is left of the rectangles, seen from above, around a hole.
std::vector<Bounds> without(const std::vector<Bounds>& pieces, const Bounds& hole) {
    std::vector<Bounds> left;
    for (Bounds piece : pieces) {
        for (int axis = 0; axis < 2; ++axis) {
            Bounds before = piece;
            Bounds after = piece;
            before.maxs[axis] = piece.mins[axis] =
                std::clamp(hole.mins[axis], before.mins[axis], after.maxs[axis]);
            after.mins[axis] = piece.maxs[axis] =
                std::clamp(hole.maxs[axis], before.mins[axis], after.maxs[axis]);
            for (const Bounds& side : {before, after}) {
                if (side.size().x > 0 && side.size().y > 0) left.push_back(side);
            }
        }
    }
    return left;
}

Site styled(Fields& fields, const Site& site) {
    const std::optional<std::string> name = fields.name("style");
    return name ? site.inStyle(*name, fields.statement()) : site;
}

class HouseBuilder {
public:
    HouseBuilder(Fields& fields, const Site& site)
        : use_{fields.statement()},
          site_{styled(fields, site)},
          plan_{readCornerPair(fields, 2)},
          storeys_{fields.count("storeys", 1, 1, 12)},
          height_{fields.number("height", 128, 64, 1024)},
          closed_{fields.flag("closed")},
          distant_{fields.flag("distant")},
          roof_{fields.name("roof").value_or("flat")} {
        if (std::min(plan_.size().x, plan_.size().y) < 4 * wallThickness)
            use_.fail("the building is too narrow");
        for (const Statement& child : use_.children) {
            if (child.keyword == "stairs") {
                if (flights_.size() == maxFlights) child.fail(fmt::format("over {} flights", maxFlights));
                flights_.push_back(readFlight(child));
            } else if (std::find(sideNames.begin(), sideNames.end(), child.keyword) == sideNames.end()) {
                child.fail(fmt::format("a building has no '{}'", child.keyword));
            }
        }
    }

    void build() const {
        if (distant_) {
            layFromAfar();
        } else {
            for (size_t side = 0; side < sideNames.size(); ++side) laySide(side);
            for (int level = 0; level <= storeys_; ++level) layFloor(level);
            layFoundation();
        }
        for (StairFlight flight : flights_) {
            const Mason climbing = facing(site_.mason, flight.yaw, flight.box);
            climbing.stairs(finish("steps"), flight.box, flight.storey == 0);
            layBanisters(climbing, flight);
        }
        if (roof_ == "east" || roof_ == "north") {
            layGable(roof_ == "east" ? 0 : 90);
        } else if (roof_ != "flat") {
            use_.fail("a roof is flat, or has a ridge that runs east or north");
        }
    }

private:
    const Finish& finish(const std::string& role) const { return site_.finishOf(role, use_); }
    float levelOf(int storey) const { return height_ * static_cast<float>(storey); }

    StairFlight readFlight(const Statement& statement) const {
        Fields fields{statement};
        StairFlight flight{readCornerPair(fields, 2), readCompass(fields, "rise"),
                           fields.count("storey", 1, 1, storeys_) - 1};
        fields.finish();
        flight.box.mins.z = levelOf(flight.storey) + floorLift;
        flight.box.maxs.z = flight.box.mins.z + height_;
        return flight;
    }

    // A side reads from left to right, as seen from outside.
    Mason masonAt(size_t side) const {
        const std::array corners{plan_.mins, Vec3{plan_.maxs.x, plan_.mins.y, 0}, plan_.maxs,
                                 Vec3{plan_.mins.x, plan_.maxs.y, 0}};
        return site_.mason.within(corners[side], 90.0F * static_cast<float>(side));
    }

    // One block, with flat windows here and there.
    void layFromAfar() const {
        constexpr float bay = 104;
        const float top = levelOf(storeys_) + (roof_ == "flat" ? 30.0F : 0.0F);
        site_.mason.box(finish("wall"), {plan_.mins - Vec3{0, 0, 200}, plan_.maxs + Vec3{0, 0, top}});
        site_.mason.box(finish("trim"),
                        {plan_.mins + Vec3{-4, -4, top - 8}, plan_.maxs + Vec3{4, 4, top + 1}});
        base::Random random{static_cast<uint64_t>(use_.line)};
        for (size_t side = 0; side < sideNames.size(); ++side) {
            const float length = plan_.size()[static_cast<int>(side % 2)];
            const int bays = static_cast<int>(length / bay);
            for (int window = 0; window < bays * storeys_; ++window) {
                if (random.chance(0.3F)) continue;
                const float along =
                    length * (static_cast<float>(window % bays) + 0.5F) / static_cast<float>(bays);
                const bool isLit = site_.has("lit") && random.chance(0.3F);
                masonAt(side)
                    .within({along, -1, levelOf(window / bays) + 68}, -90)
                    .picture(isLit ? finish("lit") : site_.finish("far_window", use_), {40, 56}, true);
            }
        }
    }

    // Where the terrain falls away below the walls.
    void layFoundation() const {
        constexpr int samples = 8;
        float depth = 0;
        for (size_t side = 0; side < sideNames.size() && site_.kit->ground != nullptr; ++side) {
            for (int sample = 0; sample < samples; ++sample) {
                const float along =
                    plan_.size()[static_cast<int>(side % 2)] * static_cast<float>(sample) / samples;
                const Vec3 foot = masonAt(side).frame().apply({along, 0, 0});
                depth = std::max(depth, foot.z - site_.kit->ground->heightAt(foot));
            }
        }
        if (depth > 0.1F)
            site_.mason.box(finish("plinth"),
                            {plan_.mins - Vec3{2, 2, depth + 4}, plan_.maxs + Vec3{2, 2, 0}});
    }

    // The ends of the roof's beams.
    void layBeams(const Mason& mason, float length) const {
        const int count = static_cast<int>(length / 44);
        for (int beam = 0; beam < count; ++beam) {
            const float x = length * (static_cast<float>(beam) + 0.5F) / static_cast<float>(count);
            mason.ghostly().box(finish("beams"), {{x - 2.5F, -13, -14}, {x + 2.5F, 0, -8}});
        }
    }

    // Each side begins with a corner post.
    void laySide(size_t side) const {
        const Mason mason = masonAt(side);
        const float length = plan_.size()[static_cast<int>(side % 2)];
        const Statement* given = use_.find(sideNames[side]);
        const auto baysOf = [&](int storey) {
            const auto index = static_cast<size_t>(storey);
            return given != nullptr && index < given->arguments.size() ? given->arguments[index] : ".";
        };

        const float top = levelOf(storeys_);
        const bool hasParapet = roof_ == "flat";
        mason.box(finish("corner"),
                  {{-2.5F, -2.5F, 0}, {wallThickness, wallThickness, top + (hasParapet ? 42.0F : 0.0F)}});
        mason.box(finish("plinth"),
                  {{wallThickness, -2, 0}, {length - wallThickness, wallThickness, floorLift}});
        for (int storey = 0; storey < storeys_; ++storey) {
            layFacade(mason.within({wallThickness, 0, levelOf(storey)}),
                      {length - 2 * wallThickness, wallThickness, height_, baysOf(storey),
                       storey == 0 ? "plinth" : "", closed_ ? "" : "dado"},
                      site_, given != nullptr ? *given : use_);
            const float proud = storey + 1 == storeys_ ? 5 : 3.5F;
            mason.box(finish("trim"),
                      {{-proud, -proud, levelOf(storey + 1) - 7}, {length, 0, levelOf(storey + 1) + 1}});
        }
        if (given != nullptr && site_.has("beams")) layBeams(mason.within({0, 0, top}), length);
        if (hasParapet)
            layParapet(mason.within({wallThickness, 0, top}), length - 2 * wallThickness, baysOf(storeys_));
    }

    // A bay that is not '.' is a gap.
    void layParapet(const Mason& mason, float length, const std::string& bays) const {
        const float width = length / static_cast<float>(bays.size());
        for (size_t first = bays.find('.'); first != std::string::npos;) {
            const size_t end = std::min(bays.find_first_not_of('.', first), bays.size());
            const float left = width * static_cast<float>(first);
            const float right = width * static_cast<float>(end);
            mason.box(finish("wall"), {{left, 0, 0}, {right, wallThickness, 33}});
            mason.box(finish("trim"), {{left, -1.5F, 33}, {right, wallThickness, 37}});
            first = bays.find('.', end);
        }
    }

    void layFloor(int level) const {
        const Vec3 inset{wallThickness, wallThickness, 0};
        Bounds slab{plan_.mins + inset, plan_.maxs - inset};
        slab.maxs.z = levelOf(level) + floorLift;
        slab.mins.z = closed_ || level == 0 ? -slabThickness : slab.maxs.z - slabThickness;
        if (closed_ && level < storeys_) return;

        std::vector<Bounds> pieces{slab};
        for (const StairFlight& flight : flights_) {
            if (flight.storey + 1 == level) pieces = without(pieces, flight.box);
        }
        // A gable's underside is the ceiling.
        const bool isUnderGable = level == storeys_ && roof_ != "flat";
        const Finish& top = finish(level == storeys_ ? "deck" : "floor");
        for (const Bounds& piece : pieces) {
            if (!isUnderGable || closed_) site_.mason.box(finish("ceiling"), piece, {.top = &top});
            if (level > 0 && !closed_ && site_.has("joists"))
                layJoists(piece, isUnderGable ? levelOf(level) : piece.mins.z);
        }
    }

    // Beside the hole in the floor above, except where a wall is.
    void layBanisters(const Mason& climbing, const StairFlight& flight) const {
        constexpr int posts = 7;
        Bounds plan = plan_;
        facing(site_.mason, flight.yaw, plan);
        const Bounds& hole = flight.box;
        const float stride = (hole.size().x - 2) / (posts - 1);
        for (const float y : {hole.mins.y - 3, hole.maxs.y}) {
            if (y < plan.mins.y + wallThickness || y + 3 > plan.maxs.y - wallThickness) continue;
            const Mason edge = climbing.within({hole.mins.x, y, hole.maxs.z});
            edge.box(finish("frame"), {{0, 0, 33}, {hole.size().x, 3, 36}});
            for (int post = 0; post < posts; ++post)
                edge.within({stride * static_cast<float>(post), 0, 0})
                    .box(finish("frame"), {{0, 0.5F, 0}, {2, 2.5F, 33}});
        }
    }

    void layJoists(const Bounds& ceiling, float height) const {
        constexpr float spacing = 72;
        for (auto joist = static_cast<int>(std::ceil((ceiling.mins.x + 4) / spacing));
             static_cast<float>(joist) * spacing + 4 < ceiling.maxs.x; ++joist) {
            const float x = static_cast<float>(joist) * spacing;
            site_.mason.ghostly().box(finish("joists"),
                                      {{x - 3, ceiling.mins.y, height - 7}, {x + 3, ceiling.maxs.y, height}});
        }
    }

    void layGable(float ridgeYaw) const {
        constexpr float pitch = 0.55F;
        constexpr float eaves = 18;
        const Vec3 size = ridgeYaw == 0 ? plan_.size() : Vec3{plan_.size().y, plan_.size().x, 0};
        const Vec3 half = size / 2.0F;
        const float ridge = half.y * pitch + 6;
        for (const float turn : {0.0F, 180.0F}) {
            const Mason mason =
                site_.mason.within(plan_.centre() + Vec3{0, 0, levelOf(storeys_)}, ridgeYaw + turn);
            const Vec3 slope{0, -pitch, 1};
            std::vector<Facet> attic = facetsOf(finish("wall"), {{-half.x, -half.y, 0}, {half.x, 0, ridge}});
            attic[4].finish = &finish("ceiling");
            attic[5] = {slope, {0, 0, ridge}, &finish("wall")};
            mason.solid(attic);

            std::vector<Facet> slab =
                facetsOf(finish("frame"), {{-half.x - eaves, -half.y - eaves, 0}, {half.x + eaves, 0, 0}});
            slab[4] = {-slope, {0, 0, ridge}, &finish("frame")};
            slab[5] = {slope, {0, 0, ridge + 7}, &finish("tiles")};
            mason.solid(slab);
            if (turn == 0)
                mason.rod(finish("tiles"), {-half.x - eaves - 1, 0, ridge + 5},
                          {half.x + eaves + 1, 0, ridge + 5}, Vec2{5}, 6);
        }
    }

    const Statement& use_;
    Site site_;
    Bounds plan_;
    int storeys_;
    float height_;
    bool closed_;
    bool distant_;
    std::string roof_;
    std::vector<StairFlight> flights_;
};

}  // namespace

void layBuilding(Fields& fields, const Site& site) {
    HouseBuilder{fields, site}.build();
}

void layWall(Fields& fields, const Site& site) {
    Bounds box = readCornerPair(fields);
    const Mason turned = facing(site.mason, box.size().x >= box.size().y ? 0 : 90, box);
    const Vec3 size = box.size();
    const Mason mason = turned.within(box.mins);
    const bool isPartition = fields.flag("indoors");
    const Statement& use = fields.statement();

    Site outdoors = styled(fields, site);
    if (!isPartition) outdoors.style["inside"] = outdoors.style["wall"];
    const std::string skirt = isPartition ? "dado" : size.z > 64 ? "plinth" : "";
    layFacade(mason, {size.x, size.y, size.z, fields.name("bays").value_or("."), skirt, skirt, isPartition},
              outdoors, use);
    if (isPartition) return;
    mason.box(outdoors.finishOf("trim", use), {{-2, -2, size.z}, size + Vec3{2, 2, 5}}, {.bevel = 1.5F});
    const int piers = fields.count("piers", 0, 2, 64);
    for (int pier = 0; pier < piers; ++pier) {
        const float x = size.x * static_cast<float>(pier) / static_cast<float>(piers - 1);
        mason.box(outdoors.finishOf("corner", use), {{x - 11, -5, 0}, {x + 11, size.y + 5, size.z + 14}},
                  {.bevel = 2});
    }
}

}  // namespace oiw::pack
