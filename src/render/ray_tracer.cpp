#include "render/ray_tracer.h"

#include "render/shaders.h"

namespace oiw::render {
namespace {

constexpr uint32_t raySceneSet = 1;
constexpr uint32_t rayShaderCount = 3;
constexpr int raysOnHigh = 4;
constexpr int denoisingRounds = 3;

VkDescriptorType raySceneBindingType(uint32_t binding) {
    return binding == 0 ? VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

}  // namespace

RayTracer::RayTracer(const Device& device, const Bindings& bindings, VkPipelineCache cache)
    : device_{device},
      sceneLayout_{createSetLayout(device, 2,
                                   VK_SHADER_STAGE_RAYGEN_BIT_KHR | VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR,
                                   raySceneBindingType)},
      layout_{createPipelineLayout(device,
                                   std::array{bindings.frameLayout(), sceneLayout_.get(),
                                              bindings.textureLayout(), bindings.passLayout()},
                                   VK_SHADER_STAGE_RAYGEN_BIT_KHR)},
      pool_{createDescriptorPool(
          device, 1,
          std::array<VkDescriptorPoolSize, 2>{{{raySceneBindingType(0), 1}, {raySceneBindingType(1), 1}}})},
      sceneSet_{allocateSet(device, pool_.get(), sceneLayout_.get())},
      uploader_{device} {
    compile(cache);
    makeShaderTable();
}

void RayTracer::compile(VkPipelineCache cache) {
    const std::array shaders{loadShader(device_, "trace.rgen"), loadShader(device_, "trace.rmiss"),
                             loadShader(device_, "trace.rchit")};
    const std::array stages{shaderStage(VK_SHADER_STAGE_RAYGEN_BIT_KHR, shaders[0]),
                            shaderStage(VK_SHADER_STAGE_MISS_BIT_KHR, shaders[1]),
                            shaderStage(VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR, shaders[2])};
    std::array<VkRayTracingShaderGroupCreateInfoKHR, rayShaderCount> groups{};
    for (uint32_t i = 0; i < rayShaderCount; ++i) {
        const bool isHit = stages[i].stage == VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR;
        groups[i] = {.sType = VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
                     .type = isHit ? VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR
                                   : VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR,
                     .generalShader = isHit ? VK_SHADER_UNUSED_KHR : i,
                     .closestHitShader = isHit ? i : VK_SHADER_UNUSED_KHR,
                     .anyHitShader = VK_SHADER_UNUSED_KHR,
                     .intersectionShader = VK_SHADER_UNUSED_KHR};
    }
    const VkRayTracingPipelineCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
        .stageCount = rayShaderCount,
        .pStages = stages.data(),
        .groupCount = rayShaderCount,
        .pGroups = groups.data(),
        .maxPipelineRayRecursionDepth = 1,
        .layout = layout_.get(),
    };
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(device_.api().vkCreateRayTracingPipelinesKHR(device_.get(), VK_NULL_HANDLE, cache, 1, &info,
                                                       nullptr, &pipeline),
          "compile the ray tracer");
    pipeline_ = {device_.get(), pipeline, device_.api().vkDestroyPipeline};
}

// The table starts its uploader's memory, and so is aligned for anything.
void RayTracer::makeShaderTable() {
    VkPhysicalDeviceRayTracingPipelinePropertiesKHR rays{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR};
    VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                           .pNext = &rays};
    vkGetPhysicalDeviceProperties2(device_.physical(), &properties);
    const VkDeviceSize stride = alignUp(rays.shaderGroupHandleSize, rays.shaderGroupBaseAlignment);
    std::vector<uint8_t> handles(stride * rayShaderCount);
    for (uint32_t group = 0; group < rayShaderCount; ++group) {
        check(device_.api().vkGetRayTracingShaderGroupHandlesKHR(device_.get(), pipeline_.get(), group, 1,
                                                                 rays.shaderGroupHandleSize,
                                                                 &handles[group * stride]),
              "list the ray tracer's shaders");
    }
    table_ = uploader_.upload(bytesOf(handles), VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR |
                                                    VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
    uploader_.finish();
    for (uint32_t group = 0; group < rayShaderCount; ++group)
        regions_[group] = {addressOf(device_, table_) + group * stride, stride, stride};
}

void RayTracer::setScene(const RayScene& scene, Vec3 skyColour) {
    skyColour_ = skyColour;
    forget();
    VkAccelerationStructureKHR structure = scene.structure();
    const VkWriteDescriptorSetAccelerationStructureKHR structures{
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
        .accelerationStructureCount = 1,
        .pAccelerationStructures = &structure,
    };
    const VkDescriptorBufferInfo faces{scene.faces(), 0, VK_WHOLE_SIZE};
    for (uint32_t binding = 0; binding < 2; ++binding) {
        const VkWriteDescriptorSet write{
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .pNext = binding == 0 ? &structures : nullptr,
            .dstSet = sceneSet_,
            .dstBinding = binding,
            .descriptorCount = 1,
            .descriptorType = raySceneBindingType(binding),
            .pBufferInfo = binding == 0 ? nullptr : &faces,
        };
        device_.api().vkUpdateDescriptorSets(device_.get(), 1, &write, 0, nullptr);
    }
}

void RayTracer::launch(Recorder& recorder, uint32_t viewData, VkRect2D area, int ambientRays,
                       const PassImages& images) const {
    struct Constants {
        Vec3 skyColour;
        uint32_t frame;
        int ambientRays;
        VkBool32 bouncesSky;
    };
    const KernelConstants<Constants> constants{area, {skyColour_, frame_, ambientRays, ambientRays > 1}};
    constexpr auto point = VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR;
    const VolkDeviceTable& api = device_.api();
    VkCommandBuffer commands = recorder.commands().get();
    api.vkCmdBindPipeline(commands, point, pipeline_.get());
    recorder.bindView(point, layout_.get(), viewData);
    api.vkCmdBindDescriptorSets(commands, point, layout_.get(), raySceneSet, 1, &sceneSet_, 0, nullptr);
    recorder.bind(point, layout_.get(), images);
    api.vkCmdPushConstants(commands, layout_.get(), VK_SHADER_STAGE_RAYGEN_BIT_KHR, 0, sizeof(constants),
                           &constants);
    const auto& [start, miss, hit, call] = regions_;
    api.vkCmdTraceRaysKHR(commands, &start, &miss, &hit, &call, area.extent.width, area.extent.height, 1);
}

TracedLight RayTracer::trace(Recorder& recorder, const DrawRun& run, size_t view, bool isScope) {
    Targets& targets = recorder.targets();
    OIW_ASSERT(targets.traced);
    TracedTargets& images = *targets.traced;
    launch(recorder, run.viewData, run.area, 0, {{&targets.depth}, {&images.sun}});
    if (isScope || view >= pasts_.size()) {
        recorder.endPass(Pass::Rays);
        return {&images.sun};
    }

    const size_t now = frame_ % 2;
    const VkRect2D area = reduced(run.area, 2);
    Target* latest = images.scratch.data();
    launch(recorder, run.viewData, area, recorder.quality().tracing == Tracing::High ? raysOnHigh : 1,
           {{&targets.depth}, {latest, &images.guides[now]}});

    struct Gathering {
        std::array<Vec4, 3> lastClip;
        VkBool32 hasPast;
    };
    const ViewData& data = recorder.list().viewData[run.viewData];
    const Past past = std::exchange(
        pasts_[view], {frame_, data.area, Vec3{data.origin}, {data.clipX, data.clipY, data.clipW}});
    Gathering gathering{past.clip, past.frame + 1 == frame_ && past.area == data.area};
    for (Vec4& row : gathering.lastClip) row.w = glm::dot(Vec3{row}, Vec3{data.origin} - past.origin);
    recorder.compute(
        Kernel::Gather, run.viewData, area,
        {{&targets.depth, latest, &images.guides[now], &images.gathered[1 - now], &images.guides[1 - now]},
         {&images.gathered[now]}},
        gathering);

    latest = &images.gathered[now];
    for (int round = 0; round < denoisingRounds; ++round) {
        Target* source = std::exchange(latest, &images.scratch[round % 2]);
        recorder.compute(Kernel::Denoise, run.viewData, area,
                         {{&targets.depth, source, &images.guides[now]}, {latest}}, 1 << round);
    }
    recorder.endPass(Pass::Rays);
    return {&images.sun, latest};
}

}  // namespace oiw::render
