// Made-up effects on a floor that ends 100 inches from the origin, seen from 200 inches along -x.
#pragma once

#include <gtest/gtest.h>

#include "assets/bundle.h"
#include "scene/fx/player.h"
#include "support/drawn_floor.h"
#include "support/test_maps.h"

namespace oiw::test {

inline testing::AssertionResult isNear(Vec3 found, Vec3 wanted, float tolerance = 0.01F) {
    if (glm::distance(found, wanted) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is at " << found.x << ' ' << found.y << ' ' << found.z;
}

class EffectStage : public testing::Test {
protected:
    using Element = assets::EffectElement;
    using Type = assets::ElementType;
    static constexpr int forever = std::numeric_limits<int>::max();

    static assets::Library plainThings() {
        assets::Library things;
        things.add({.materials = {{.name = "plain", .colourMap = {"$white"}}},
                    .models = {{.name = "rod", .bounds = {{-1, -1, -5}, {1, 1, 5}}}}},
                   {});
        return things;
    }

    // One white one, two inches from its middle to its edge, that lives for a second.
    static Element element(Type type = Type::Billboard, std::vector<std::string> visuals = {"plain"}) {
        const assets::Spread<assets::Appearance> look{
            {.colour = {255, 255, 255, 255}, .halfSize = {2, 2}, .scale = 1},
            {.colour = {255, 255, 255, 255}}};
        return {.type = type,
                .visuals = std::move(visuals),
                .count = {1},
                .life = {1000},
                .appearances = base::Bulk{std::vector{look, look}}};
    }

    // In inches a second, along the element's own axes.
    static void setSpeed(Element& element, Vec3 speed) {
        element.velocities = base::Bulk{std::vector<assets::VelocitySample>{
            {.local = {{speed / 1000.0F}}}, {.local = {{speed / 1000.0F}, {speed / 1000.0F}}}}};
    }

    static Element repeated(Element element, int interval, int times = forever) {
        element.role = assets::ElementRole::Looping;
        element.interval = interval;
        element.count = {times};
        return element;
    }

    void define(std::string name, std::vector<Element> elements) {
        library.add({.effects = {{std::move(name), 0, forever, std::move(elements)}}}, {});
    }

    scene::EffectHandle play(std::vector<Element> elements, const Transform& placement = {},
                             const scene::Playing& how = {}) {
        const std::string name = "effect" + std::to_string(defined++);
        define(name, std::move(elements));
        return player.play(name, placement, how);
    }

    const render::View& after(float seconds, int frames = 1, sim::Slot viewer = sim::nobody) {
        for (int frame = 0; frame < frames; ++frame) player.advance(seconds / static_cast<float>(frames));
        view = {.viewport = {0, 0, 800, 600}, .camera = camera};
        player.draw(view, viewer);
        return view;
    }

    static Vec3 middleOf(const render::Sprite& sprite) {
        return (sprite.corners[0] + sprite.corners[2]) / 2.0F;
    }

    assets::Library library = plainThings();
    collision::World solid{MapBuilder{}.floor(100).build()};
    assets::GfxWorld drawn = drawnFloors(std::array{Bounds{{-100, -100, 0}, {100, 100, 0}}}, "plain");
    scene::Supplies supplies{[](std::string_view) { return render::MaterialHandle{1}; },
                             [](const assets::Model&) { return render::ModelHandle{1}; }};
    scene::EffectPlayer player{library, solid, drawn, supplies};
    render::Camera camera{.origin = {-200, 0, 50}, .verticalFov = 120};
    render::View view;
    int defined = 0;
};

}  // namespace oiw::test
