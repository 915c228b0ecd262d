#include "pack/maps/facade.h"

#include <algorithm>

#include <fmt/core.h>

namespace oiw::pack {
namespace {

enum class Filling : uint8_t { None, Glass, Dark, Lit, Shutters, Door, Roller };

struct Opening {
    char letter;
    float width;  // 0 for nearly the whole bay
    float bottom;
    float top;
    Filling filling = Filling::None;
    bool arched = false;
};

constexpr auto openings = std::to_array<Opening>({
    {'w', 48, 38, 98},
    {'g', 48, 38, 98, Filling::Glass},
    {'s', 44, 38, 98, Filling::Dark},
    {'h', 44, 38, 98, Filling::Shutters},
    {'n', 44, 34, 104, Filling::Dark, true},
    {'N', 52, 36, 106, Filling::None, true},
    {'A', 60, 0, 106, Filling::Door, true},
    {'y', 44, 38, 98, Filling::Lit},
    {'Y', 0, 44, 100, Filling::Lit},
    {'l', 0, 44, 100, Filling::Dark},
    {'L', 0, 40, 100, Filling::Glass},
    {'d', 64, 0, 98},
    {'D', 48, 0, 94, Filling::Door},
    {'o', 0, 0, 108},
    {'R', 0, 0, 104, Filling::Roller},
    {'a', 0, 0, 116, Filling::None, true},
});

constexpr float frameWidth = 3;

class BayLayer {
public:
    BayLayer(const Mason& mason, const Facade& facade, const Site& site, const Statement& use)
        : mason_{mason}, facade_{facade}, site_{site}, use_{use} {}

    void wall(float left, float right, float bottom, float top) const {
        const Finish& inside = finish("inside");
        mason_.box(facade_.isPartition ? inside : finish("wall"),
                   {{left, 0, bottom}, {right, facade_.thickness, top}}, {.back = &inside});
    }

    void skirts(float left, float right) const {
        const auto sizeOf = [](const std::string& part) {
            return part == "plinth" ? Vec2{2, 26} : Vec2{0.5F, 35};
        };
        const Vec2 outer = sizeOf(facade_.outerSkirt);
        const Vec2 inner = sizeOf(facade_.innerSkirt);
        if (site_.has(facade_.outerSkirt))
            mason_.box(finish(facade_.outerSkirt), {{left, -outer.x, 0}, {right, 0, outer.y}});
        if (site_.has(facade_.innerSkirt))
            mason_.box(finish(facade_.innerSkirt),
                       {{left, facade_.thickness, 0}, {right, facade_.thickness + inner.x, inner.y}});
    }

    void surround(const Opening& opening, float left, float right) const {
        wall(left, right, 0, opening.bottom);
        wall(left, right, opening.top, facade_.height);
        const float depth = facade_.thickness + (opening.filling > Filling::Glass ? -1.0F : 1.0F);
        if (opening.bottom > 0 && !facade_.isPartition)
            mason_.box(finish("trim"),
                       {{left - 4, -4, opening.bottom - 3}, {right + 4, depth + 0.5F, opening.bottom + 1}});
        if (opening.arched) return arch(left, right, opening.top);

        const float head = opening.top - frameWidth;
        mason_.box(finish("frame"), {{left, -1, head}, {right, depth, opening.top}});
        for (const float edge : {left, right - frameWidth})
            mason_.box(finish("frame"), {{edge, -1, opening.bottom}, {edge + frameWidth, depth, head}});
        if (facade_.isPartition) return;
        mason_.box(finish("trim"), {{left - 5, -2.5F, opening.top}, {right + 5, 0, opening.top + 7}});
    }

    void fill(const Opening& opening, float left, float right) const {
        const float inset = opening.arched ? 0 : frameWidth;
        const float back = opening.filling == Filling::Glass ? 6 : facade_.thickness;
        const Bounds pane{{left + inset, 5, opening.bottom},
                          {right - inset, std::max(back, 6.0F), opening.top - inset}};
        const float middle = (left + right) / 2;
        switch (opening.filling) {
        case Filling::Glass: return breakableWindow(pane);
        case Filling::Dark: return window(site_.finish("dark_glass", use_), pane);
        case Filling::Lit: return window(site_.finish("lit_glass", use_), pane);
        case Filling::Roller: return mason_.box(site_.finish("roller", use_), pane);
        case Filling::Door:
            mason_.box(finish("shutter"), pane);
            return mason_.box(site_.finish("iron", use_), {{right - 10, 3, 40}, {right - 8, 5, 48}});
        case Filling::Shutters:
            mason_.box(site_.finish("dark_glass", use_), pane);
            mason_.box(finish("shutter"), {{pane.mins.x, 1, pane.mins.z}, {middle - 0.4F, 3, pane.maxs.z}});
            return mason_.box(finish("shutter"),
                              {{middle + 0.4F, 1, pane.mins.z}, {pane.maxs.x, 3, pane.maxs.z}});
        case Filling::None:
            if (opening.bottom == 0) return;
            mason_.box(site_.finish("mantle_over", use_),
                       {{left, -4, opening.bottom}, {right, facade_.thickness + 2, opening.bottom + 2}});
        }
    }

    void openShutters(const Opening& opening, float left, float right, float room) const {
        constexpr float width = 20;
        const bool isWindow = opening.width > 0 && opening.bottom > 0 &&
                              opening.filling != Filling::Shutters && !opening.arched;
        if (!isWindow || room < width + 2 || facade_.isPartition || !site_.has("open_shutter")) return;
        for (const float edge : {left - width - 1, right + 1})
            mason_.ghostly().box(finish("open_shutter"),
                                 {{edge, -1.5F, opening.bottom + 2}, {edge + width, 0, opening.top - 1}});
    }

private:
    const Finish& finish(const std::string& role) const { return site_.finishOf(role, use_); }

    void breakableWindow(const Bounds& pane) const {
        mason_.entity("script_brushmodel", {{{"targetname", "breakable_glass"}, {"angles", "0 0 0"}}})
            .box(site_.finish("glass", use_), pane);
        glazingBars(pane);
    }

    void window(const Finish& glass, const Bounds& pane) const {
        mason_.box(glass, pane);
        glazingBars(pane);
    }

    void glazingBars(const Bounds& pane) const {
        const int lights = std::max(static_cast<int>(pane.size().x / 30), 2);
        for (int bar = 1; bar < lights; ++bar) {
            const float x =
                pane.mins.x + pane.size().x * static_cast<float>(bar) / static_cast<float>(lights);
            mason_.box(finish("frame"), {{x - 1, 3.5F, pane.mins.z}, {x + 1, 7.5F, pane.maxs.z}});
        }
        mason_.box(finish("frame"), {{pane.mins.x, 4, pane.maxs.z - 18}, {pane.maxs.x, 7, pane.maxs.z - 16}});
    }

    // Fills the opening's upper corners, in slices, down to half an ellipse.
    void arch(float left, float right, float top) const {
        constexpr int slices = 8;
        const float rise = std::min((right - left) / 2, 38.0F);
        const auto curve = [&](int slice) {
            const float angle = 180.0F * static_cast<float>(slice) / slices;
            return Vec3{(left + right - (right - left) * cosDegrees(angle)) / 2, 0,
                        top - 2 - rise * (1 - sinDegrees(angle))};
        };
        for (int slice = 0; slice < slices; ++slice) {
            const Vec3 from = curve(slice);
            const Vec3 to = curve(slice + 1);
            std::vector<Facet> facets =
                facetsOf(finish("wall"), {{from.x, 0, 0}, {to.x, facade_.thickness, top}});
            facets[3].finish = &finish("inside");
            facets[4] = {{to.z - from.z, 0, from.x - to.x}, from, &finish("trim")};
            mason_.solid(facets);
            if (!facade_.isPartition) archStone(from, to, {(left + right) / 2, 0, top - 2 - rise});
        }
    }

    void archStone(Vec3 from, Vec3 to, Vec3 centre) const {
        constexpr float width = 6;
        const Finish* trim = &finish("trim");
        const auto across = [](Vec3 along) { return glm::normalize(Vec3{-along.z, 0, along.x}); };
        const Vec3 outward = across(to - from);
        mason_.ghostly().solid(std::array<Facet, 6>{{{{0, -1, 0}, {0, -1.5F, 0}, trim},
                                                     {{0, 1, 0}, Vec3{0}, trim},
                                                     {-outward, from, trim},
                                                     {outward, from + outward * width, trim},
                                                     {across(from - centre), from, trim},
                                                     {-across(to - centre), to, trim}}});
    }

    const Mason& mason_;
    const Facade& facade_;
    const Site& site_;
    const Statement& use_;
};

}  // namespace

void layFacade(const Mason& mason, const Facade& facade, const Site& site, const Statement& use) {
    constexpr float narrowestPier = 10;
    const BayLayer layer{mason, facade, site, use};
    if (facade.bays.empty()) use.fail("a wall needs a bay");
    const float bayWidth = facade.length / static_cast<float>(facade.bays.size());
    float wallFrom = 0;
    float skirtFrom = 0;
    for (size_t bay = 0; bay < facade.bays.size(); ++bay) {
        const char letter = facade.bays[bay];
        if (letter == '.') continue;
        const auto* opening = std::find_if(openings.begin(), openings.end(),
                                           [&](const Opening& each) { return each.letter == letter; });
        if (opening == openings.end()) use.fail(fmt::format("a bay cannot be '{}'", letter));
        if (bayWidth < std::max(opening->width, 48.0F) + narrowestPier || facade.height < opening->top)
            use.fail(fmt::format("a bay of {:.0f} by {:.0f} inches is too small for '{}'", bayWidth,
                                 facade.height, letter));

        const float pier = opening->width > 0 ? (bayWidth - opening->width) / 2 : narrowestPier;
        const float left = bayWidth * static_cast<float>(bay) + pier;
        const float right = bayWidth * static_cast<float>(bay + 1) - pier;
        layer.wall(wallFrom, left, 0, facade.height);
        wallFrom = right;
        if (opening->bottom == 0) {
            layer.skirts(skirtFrom, left);
            skirtFrom = right;
        }
        layer.surround(*opening, left, right);
        layer.fill(*opening, left, right);
        layer.openShutters(*opening, left, right, pier);
    }
    layer.wall(wallFrom, facade.length, 0, facade.height);
    layer.skirts(skirtFrom, facade.length);
}

}  // namespace oiw::pack
