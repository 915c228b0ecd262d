#include "render/textures.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::render {
namespace {

// Bounds the memory that waits to be uploaded, while keeping many workers busy.
constexpr size_t imagesAtOnce = 64;

}  // namespace

assets::Pixels solidPixels(std::array<uint8_t, 4> rgba, uint32_t faceCount) {
    const base::Bytes pixel{std::vector<uint8_t>{rgba[2], rgba[1], rgba[0], rgba[3]}};
    return {.width = 1,
            .height = 1,
            .faceCount = faceCount,
            .surfaces = std::vector<base::Bytes>(faceCount, pixel)};
}

TextureId Textures::request(std::string_view name) {
    const auto [entry, isNew] = ids_.try_emplace(base::toLower(name), static_cast<TextureId>(names_.size()));
    if (isNew) {
        names_.emplace_back(name);
        images_.emplace_back();
        waiting_.push_back(entry->second);
    }
    return entry->second;
}

TextureId Textures::add(const assets::Pixels& pixels) {
    names_.emplace_back();
    images_.push_back(uploader_.upload({&pixels, 1}, VK_IMAGE_VIEW_TYPE_2D));
    return static_cast<TextureId>(images_.size() - 1);
}

void Textures::loadRequested(base::Jobs& jobs) {
    for (size_t first = 0; first < waiting_.size(); first += imagesAtOnce) {
        const auto numberOf = [&](size_t i) { return static_cast<size_t>(waiting_[first + i]); };
        std::vector<std::optional<assets::Pixels>> read(std::min(imagesAtOnce, waiting_.size() - first));
        jobs.forEach(read.size(), [&](size_t i) { read[i] = library_.pixels(names_[numberOf(i)]); });
        for (size_t i = 0; i < read.size(); ++i) {
            const std::optional<assets::Pixels>& pixels = read[i];
            if (pixels && pixels->faceCount == 1 && uploader_.accepts(*pixels)) {
                images_[numberOf(i)] = uploader_.upload({&*pixels, 1}, VK_IMAGE_VIEW_TYPE_2D);
            } else {
                library_.noteMissing("image", names_[numberOf(i)]);
            }
        }
    }
    waiting_.clear();
}

VkImageView Textures::view(TextureId id, TextureId fallback) const {
    VkImageView view = images_[static_cast<size_t>(id)].view.get();
    return view != VK_NULL_HANDLE ? view : images_[static_cast<size_t>(fallback)].view.get();
}

}  // namespace oiw::render
