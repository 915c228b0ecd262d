// What the compiler knows of each material and model that a source names. For a stock one, which it does
// not have, it goes by the stand-in that the game would draw.
#pragma once

#include <deque>
#include <map>

#include "assets/stand_ins.h"
#include "mapc/own_images.h"
#include "mapc/picture.h"
#include "mapc/place.h"
#include "mapc/tools.h"

namespace oiw::mapc {

struct Paint : Tool {
    std::string name;        // as the source has it, in lower case
    assets::Material look;   // under the name that the zone uses
    bool isOwn = false;      // made of the map's own images
    float repeatInches = 0;  // as in ResolvedMaterial
    const Picture* picture = nullptr;
    Vec3 colour{0.5F};   // on average, with the tint
    float coverage = 0;  // the share of light that it stops

    bool isOpaque() const { return role == Role::Drawn && coverage == 1; }
};

class Palette {
public:
    Palette(const assets::Library& library, OwnImages& images, Warn warn)
        : library_{library}, images_{images}, warn_{std::move(warn)} {}

    // These warn the first time that they meet something missing.
    uint32_t material(std::string_view name, const Place& place);
    const assets::Model* model(std::string_view name, const Place& place);

    // Of a model's surface.
    uint32_t modelMaterial(const std::string& name);

    const Paint& operator[](uint32_t material) const { return paints_[material]; }
    const std::deque<Paint>& all() const { return paints_; }

    // The six faces of the sky that the game will draw. `wanted` may be empty.
    std::vector<Picture> sky(const std::string& wanted, Vec3 sunColour) const;

private:
    Paint drawnPaint(const std::string& name, const Place& place);
    void takeColour(Paint& paint);
    std::optional<assets::Pixels> pixelsOf(const std::string& image) const;

    const assets::Library& library_;
    OwnImages& images_;
    Warn warn_;
    std::deque<Paint> paints_;
    std::map<std::string, uint32_t> numbers_;
    std::map<std::string, Picture> pictures_;
    std::map<std::string, const assets::Model*> models_;
};

}  // namespace oiw::mapc
