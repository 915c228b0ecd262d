// The file is a 64-bit checksum and then the driver's data. Drivers notice another driver's data, but
// trust the rest, and may crash on a damaged file.
#include "render/pipeline_cache.h"

#include <xxhash.h>

#include "base/files.h"
#include "base/log.h"

namespace oiw::render {
namespace {

constexpr size_t checksumSize = sizeof(uint64_t);
constexpr size_t cacheSizeLimit = size_t{256} << 20;

uint64_t checksum(base::ByteSpan bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::vector<uint8_t> readIntactCache(const std::string& path) {
    try {
        const base::Bytes file = base::readFile(path, cacheSizeLimit);
        if (file.size() <= checksumSize) return {};
        const base::ByteSpan data = file.bytes().subspan(checksumSize);
        if (file.slice<uint64_t>(0, 1)[0] == checksum(data)) return {data.begin(), data.end()};
    } catch (const base::Error& error) {
        base::logDebug("starting without a pipeline cache: {}", error.what());
    }
    return {};
}

}  // namespace

PipelineCache::PipelineCache(const Device& device, const std::string& folder) : device_{device} {
    std::vector<uint8_t> data;
    if (!folder.empty()) {
        const VkPhysicalDeviceProperties& gpu = device.properties();
        path_ = fmt::format("{}/pipelines-{:x}-{:x}.bin", folder, gpu.vendorID, gpu.deviceID);
        data = readIntactCache(path_);
        savedChecksum_ = checksum(data);
    }
    const VkPipelineCacheCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO,
        .initialDataSize = data.size(),
        .pInitialData = data.data(),
    };
    cache_ = device.create(device.api().vkCreatePipelineCache, device.api().vkDestroyPipelineCache, info,
                           "make a pipeline cache");
}

void PipelineCache::save() {
    const auto getData = device_.api().vkGetPipelineCacheData;
    size_t size = 0;
    if (path_.empty() || getData(device_.get(), get(), &size, nullptr) != VK_SUCCESS) return;
    std::vector<uint8_t> file(checksumSize + size);
    if (getData(device_.get(), get(), &size, file.data() + checksumSize) != VK_SUCCESS) return;
    file.resize(checksumSize + size);

    const uint64_t sum = checksum(base::ByteSpan{file}.subspan(checksumSize));
    if (sum == savedChecksum_) return;
    std::memcpy(file.data(), &sum, checksumSize);
    try {
        base::writeFile(path_, file);
        savedChecksum_ = sum;
    } catch (const base::Error& error) {
        base::logWarning("the pipeline cache was not saved: {}", error.what());
    }
}

}  // namespace oiw::render
