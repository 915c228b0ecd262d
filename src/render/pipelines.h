// The graphics pipelines. They are asked for while content loads, and then compiled all at once on the
// workers, so that no frame waits for a compiler.
#pragma once

#include <string>
#include <vector>

#include "base/jobs.h"
#include "render/bindings.h"
#include "render/pipeline_cache.h"
#include "render/pipeline_key.h"

namespace oiw::render {

class Pipelines {
public:
    // `samples` is that of the scene's targets.
    Pipelines(const Device& device, const Bindings& bindings, VkSampleCountFlagBits samples,
              const std::string& cacheFolder);

    PipelineId request(const PipelineKey& key);
    void compileRequested(base::Jobs& jobs);
    // How many there are so far.
    size_t count() const { return pipelines_.size(); }
    VkPipelineCache cache() const { return cache_.get(); }
    void saveCache() { cache_.save(); }

    // Only once it is compiled.
    VkPipeline get(PipelineId id) const { return pipelines_[static_cast<size_t>(id)].get(); }

private:
    Owned<VkPipeline> compile(const PipelineKey& key) const;

    const Device& device_;
    const Bindings& bindings_;
    VkSampleCountFlagBits samples_;
    PipelineCache cache_;
    std::vector<PipelineKey> keys_;
    std::vector<Owned<VkPipeline>> pipelines_;  // for the first of the keys
};

}  // namespace oiw::render
