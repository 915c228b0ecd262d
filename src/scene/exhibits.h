// What the gallery shows: for each gun, character, model and animation, a strip of small pictures.
#pragma once

#include <string>
#include <vector>

#include "assets/library.h"
#include "base/math.h"

namespace oiw::assets {
struct Animation;
struct Model;
}  // namespace oiw::assets

namespace oiw::scene {

// One picture: models joined into a skeleton, posed, and seen from one side.
struct Exhibit {
    struct Part {
        const assets::Model* model = nullptr;
        std::string tag;
    };
    struct Layer {
        const assets::Animation* animation = nullptr;
        float phase = 0;
    };
    enum class Framing : uint8_t {
        Whole,       // all that is not hidden
        Head,        // about the bone j_head
        Stage,       // room for any pose of a soldier, with the ground
        FirstPerson  // from the origin, as a player sees a gun
    };

    std::string caption;
    std::vector<Part> parts;
    std::vector<std::string> hiddenTags;
    std::vector<Layer> layers;  // each is laid over those before it
    Framing framing = Framing::Whole;
    Angles from;  // the way that the camera looks
};

struct Strip {
    std::string title;
    std::vector<Exhibit> pictures;
};

enum class ExhibitKind : uint8_t { Guns, Characters, Models, Animations };

// A strip for each asset whose name holds one of `words`, or for all if there are none, in order of name.
std::vector<Strip> findExhibits(const assets::Library& library, ExhibitKind kind,
                                const std::vector<std::string>& words);

}  // namespace oiw::scene
