// The `gallery` command: labelled contact sheets of the guns, characters, models and animations.
#pragma once

#include "assets/library.h"
#include "base/console.h"
#include "base/files.h"
#include "render/renderer.h"
#include "scene/exhibits.h"

namespace oiw::client {

class Gallery {
public:
    // The arguments are FOLDER [KIND] [WORD...]. Throws for an unknown kind, and if no name has any of the
    // words.
    Gallery(const assets::Library& library, base::Arguments arguments);

    // Writes FOLDER/KIND_NN.png. This unloads whatever the renderer held, and changes its size.
    void draw(render::Renderer& renderer, base::Jobs& jobs) const;

private:
    const assets::Library& library_;
    base::Path folder_;
    std::array<std::vector<scene::Strip>, 4> strips_;  // for each kind
};

}  // namespace oiw::client
