// The images that materials name, each on the GPU once.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "assets/library.h"
#include "base/jobs.h"
#include "render/uploader.h"

namespace oiw::render {

enum class TextureId : uint32_t {};

// A one-pixel image, or a cube of them. `rgba` is in bytes.
assets::Pixels solidPixels(std::array<uint8_t, 4> rgba, uint32_t faceCount = 1);

class Textures {
public:
    Textures(const assets::Library& library, Uploader& uploader) : library_{library}, uploader_{uploader} {}

    TextureId request(std::string_view name);
    // Of an image that no file holds.
    TextureId add(const assets::Pixels& pixels);
    // Reads the files on the workers.
    void loadRequested(base::Jobs& jobs);

    // That of `fallback` if the image is missing, damaged or a cube. Only once both are loaded.
    VkImageView view(TextureId id, TextureId fallback) const;

private:
    const assets::Library& library_;
    Uploader& uploader_;
    std::unordered_map<std::string, TextureId> ids_;
    std::vector<std::string> names_;
    std::vector<Image> images_;       // by id, like the names
    std::vector<TextureId> waiting_;  // to be read
};

}  // namespace oiw::render
