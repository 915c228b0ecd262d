// The driver's compiled pipelines, kept on disk between runs.
#pragma once

#include <string>

#include "render/device.h"

namespace oiw::render {

class PipelineCache {
public:
    // A missing, damaged or outdated file gives an empty cache. With no folder nothing is read or saved.
    PipelineCache(const Device& device, const std::string& folder);

    VkPipelineCache get() const { return cache_.get(); }

    // Replaces the file in one step, if the cache has changed. Failure is only logged.
    void save();

private:
    const Device& device_;
    std::string path_;
    uint64_t savedChecksum_ = 0;
    Owned<VkPipelineCache> cache_;
};

}  // namespace oiw::render
