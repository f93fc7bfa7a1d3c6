import type { Answer, Controls, Job } from '../protocol/messages.js';
export declare function runJob<J extends Job>(job: J, controls: Controls): Promise<Answer<J>>;
