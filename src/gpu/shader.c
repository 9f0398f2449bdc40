#include "gpu/device.h"

#include "core/array.h"
#include "core/buffer.h"

enum { UNIFORM_NAME_SIZE = 48, LOG_SIZE = 4096 };

typedef struct Uniform {
    char name[UNIFORM_NAME_SIZE];
    GLint location;
    GLenum type;
} Uniform;

struct EggsGpuShader {
    GLuint program;
    EGGS_ARRAY(Uniform) uniforms;
};

static bool attach_stage(GLuint program, GLenum kind, const EggsGpuShaderDesc *desc,
                         EggsError *error) {
    EggsBuffer text = {0};
    eggs_buffer_format(&text, "#version 330 core\n#define %s\n%s\n",
                       kind == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT",
                       desc->defines ? desc->defines : "");
    for (int i = 0; i < EGGS_GPU_MAX_SOURCES && desc->sources[i].text; i++) {
        eggs_buffer_format(&text, "#line %d\n%s\n", (i + 1) * EGGS_GPU_LINES_A_SOURCE + 1,
                           desc->sources[i].text);
    }
    GLuint stage = glCreateShader(kind);
    const char *whole = eggs_buffer_text(&text);
    glShaderSource(stage, 1, &whole, NULL);
    glCompileShader(stage);
    eggs_buffer_free(&text);
    GLint compiled = 0;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, stage);
    } else {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(stage, sizeof log, NULL, log);
        eggs_gpu_explain_log(log, desc, error);
    }
    glDeleteShader(stage);
    return compiled;
}

static bool link_program(GLuint program, const EggsGpuShaderDesc *desc, EggsError *error) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        eggs_gpu_explain_log(log, desc, error);
    }
    return linked;
}

static void list_uniforms(EggsGpuShader *shader) {
    GLint count = 0;
    glGetProgramiv(shader->program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        Uniform uniform = {0};
        GLint length = 0;
        glGetActiveUniform(shader->program, (GLuint)i, sizeof uniform.name, NULL, &length,
                           &uniform.type, uniform.name);
        uniform.location = glGetUniformLocation(shader->program, uniform.name);
        uniform.name[strcspn(uniform.name, "[")] = '\0';
        if (uniform.location >= 0) {
            EGGS_ARRAY_PUSH(&shader->uniforms, uniform);
        }
    }
}

static void connect_slots(EggsGpu *gpu, EggsGpuShader *shader, const EggsGpuShaderDesc *desc) {
    for (int slot = 0; slot < EGGS_GPU_MAX_TEXTURES; slot++) {
        if (desc->textures[slot]) {
            eggs_gpu_set_int(gpu, shader, desc->textures[slot], slot);
        }
    }
    for (GLuint slot = 0; slot < EGGS_GPU_MAX_BLOCKS; slot++) {
        const char *name = desc->blocks[slot];
        GLuint block = name ? glGetUniformBlockIndex(shader->program, name) : GL_INVALID_INDEX;
        if (block != GL_INVALID_INDEX) {
            glUniformBlockBinding(shader->program, block, slot);
        }
    }
}

EggsGpuShader *eggs_gpu_shader_create(EggsGpu *gpu, const EggsGpuShaderDesc *desc,
                                      EggsError *error) {
    GLuint program = glCreateProgram();
    gpu->counts.shaders_compiled++;
    if (!attach_stage(program, GL_VERTEX_SHADER, desc, error) ||
        !attach_stage(program, GL_FRAGMENT_SHADER, desc, error) ||
        !link_program(program, desc, error)) {
        glDeleteProgram(program);
        return NULL;
    }
    EggsGpuShader *shader = EGGS_NEW(EggsGpuShader, 1);
    shader->program = program;
    list_uniforms(shader);
    connect_slots(gpu, shader, desc);
    return shader;
}

void eggs_gpu_shader_destroy(EggsGpu *gpu, EggsGpuShader *shader) {
    if (!shader) {
        return;
    }
    if (gpu->bound.shader == shader) {
        gpu->bound.shader = NULL;
    }
    glDeleteProgram(shader->program);
    EGGS_ARRAY_FREE(&shader->uniforms);
    eggs_free(shader);
}

void eggs_gpu_use_shader(EggsGpu *gpu, const EggsGpuShader *shader) {
    if (gpu->bound.shader != shader) {
        gpu->bound.shader = shader;
        glUseProgram(shader->program);
    }
}

/* Finds the uniform, and makes its shader the one that glUniform changes. */
static const Uniform *open_uniform(EggsGpu *gpu, const EggsGpuShader *shader, const char *name) {
    for (int i = 0; shader && i < shader->uniforms.count; i++) {
        if (strcmp(shader->uniforms.items[i].name, name) == 0) {
            eggs_gpu_use_shader(gpu, shader);
            return &shader->uniforms.items[i];
        }
    }
    return NULL;
}

void eggs_gpu_set_floats(EggsGpu *gpu, EggsGpuShader *shader, const char *name, const float *values,
                         int count) {
    const Uniform *uniform = open_uniform(gpu, shader, name);
    switch (uniform ? uniform->type : GL_NONE) {
    case GL_FLOAT:
        glUniform1fv(uniform->location, count, values);
        break;
    case GL_FLOAT_VEC2:
        glUniform2fv(uniform->location, count / 2, values);
        break;
    case GL_FLOAT_VEC3:
        glUniform3fv(uniform->location, count / 3, values);
        break;
    case GL_FLOAT_VEC4:
        glUniform4fv(uniform->location, count / 4, values);
        break;
    case GL_FLOAT_MAT3:
        glUniformMatrix3fv(uniform->location, count / 9, GL_FALSE, values);
        break;
    case GL_FLOAT_MAT4:
        glUniformMatrix4fv(uniform->location, count / 16, GL_FALSE, values);
        break;
    default:
        break;
    }
}

void eggs_gpu_set_int(EggsGpu *gpu, EggsGpuShader *shader, const char *name, int value) {
    const Uniform *uniform = open_uniform(gpu, shader, name);
    if (uniform) {
        glUniform1i(uniform->location, value);
    }
}
