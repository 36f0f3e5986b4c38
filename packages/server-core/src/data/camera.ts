import {
  CameraConfigError,
  parseCameraConfig,
  type CameraConfig,
  type ConfigProblem,
} from '@tidewake/camera-core';
import type { ServerOptions } from '../cli/index.ts';
import { StartupError } from '../startup-error.ts';
import type { DataFile } from './data-file.ts';
import { describeProblem, problemsError, type Problem } from './problems.ts';

export type CameraOverrides = Pick<ServerOptions, 'cameraMode' | 'cameraAlignSlope'>;

const asProblem = ({ path, message }: ConfigProblem): Problem => ({ path: path.split('.'), message });

function override(config: CameraConfig, { cameraMode, cameraAlignSlope }: CameraOverrides): CameraConfig {
  const mode = config.modes.find((listed) => listed === (cameraMode?.toLowerCase() ?? config.mode));
  if (!mode) {
    throw new StartupError(
      `TIDEWAKE_CAMERA_MODE or --camera-mode must be one of camera.json's modes: ${config.modes.join(', ')} (got "${cameraMode}")`,
    );
  }
  const alignToSlope = cameraAlignSlope ?? config.chase.alignToSlope;
  return { ...config, mode, chase: { ...config.chase, alignToSlope } };
}

export function checkCamera(file: DataFile, overrides: CameraOverrides) {
  try {
    const { config, warnings } = parseCameraConfig(file.value);
    return {
      camera: override(config, overrides),
      warnings: warnings.map((warning) => describeProblem(file, asProblem(warning))),
    };
  } catch (error) {
    throw error instanceof CameraConfigError ? problemsError(file, error.problems.map(asProblem)) : error;
  }
}
